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

# shellcheck disable=SC2016 # The other shell expands these.
expect members bash -c '. "$0"; COMP_WORDS=(usher --flow mem) COMP_CWORD=2; _usher; echo "$COMPREPLY"' \
  "$share/bash-completion/completions/usher"
# shellcheck disable=SC2016
expect "(text json svg cast)" zsh -fc '_arguments() { print -l -- $@ }; words=(usher dump -) CURRENT=3; . $0' \
  "$share/zsh/site-functions/_usher"
expect lifetimes fish --no-config -c \
  "source $share/fish/vendor_completions.d/usher.fish; complete -C 'usher talk life'"

expect "" make uninstall DESTDIR="$scratch/root" PREFIX=/opt/shop
[ -z "$(find "$scratch/root" -type f)" ] || fail "make uninstall left files behind"
echo "install and uninstall work"
