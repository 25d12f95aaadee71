#!/bin/sh
# What `make install` puts in place works, and `make uninstall` takes it all away.
. "$(dirname "$0")/common.sh"
.ci/need man-db zsh fish

expect "" make install DESTDIR="$scratch/root" PREFIX=/opt/shop
share=$scratch/root/opt/shop/share
expect "0 failed" "$scratch/root/opt/shop/bin/usher" test Tests/Tapes Resources/Lessons

page=$(man --warnings -l "$share/man/man1/usher.1" 2>"$scratch/warnings")
[ ! -s "$scratch/warnings" ] || fail "the man page: $(cat "$scratch/warnings")"
expect "usher explore" echo "$page"

# Each prints what its shell offers after "usher" and the given words.
bash_offers() {
  # shellcheck disable=SC2016 # The other shell expands these.
  bash -c '. "$0"; COMP_WORDS=(usher "$@") COMP_CWORD=$#; _usher; echo "<${COMPREPLY[*]}>"' \
    "$share/bash-completion/completions/usher" "$@"
}
zsh_offers() {
  # shellcheck disable=SC2016
  zsh -fc '_arguments compadd() { print -r -- $@ }; words=(usher "$@") CURRENT=$(($# + 1)); . $0' \
    "$share/zsh/site-functions/_usher" "$@"
}
fish_offers() {
  echo "<$(fish --no-config -c \
    "source $share/fish/vendor_completions.d/usher.fish; complete -C 'usher $*'" | cut -f1)>"
}

expect "<members>" bash_offers --flow mem
expect "<test>" bash_offers te
expect "<lab>" bash_offers --flow = la
expect "<>" bash_offers --plain te
expect "(text json svg cast" zsh_offers dump -
expect " test " zsh_offers te
expect "--flow=[" zsh_offers --flow=la
case $(zsh_offers --plain te) in *explore*) fail "zsh offers commands after a flag" ;; esac
expect "<lifetimes>" fish_offers talk life
expect "<test>" fish_offers te
expect "<--flow=lab>" fish_offers --flow=la
expect "<>" fish_offers --plain te

expect "" make uninstall DESTDIR="$scratch/root" PREFIX=/opt/shop
[ -z "$(find "$scratch/root" -type f)" ] || fail "make uninstall left files behind"
echo "install and uninstall work"
