#!/bin/sh
# The README's program builds as a package of its own, as docs/library.md says, and has the tools.
. "$(dirname "$0")/common.sh"

copy_project "$scratch/usher"
git -C "$scratch/usher" init -q -b main
git -C "$scratch/usher" add -A
git -C "$scratch/usher" -c user.name=check -c user.email=check commit -q -m check

hello=$scratch/hello
mkdir -p "$hello/Sources/hello" "$hello/Tests/HelloTests"
block swift README.md 1 >"$hello/Sources/hello/main.swift"
block swift docs/library.md 1 | sed "s|/path/to|$scratch|" >"$hello/Package.swift"
block swift docs/library.md 2 >"$hello/Tests/HelloTests/HelloTests.swift"
block tape docs/library.md 1 >"$hello/hello.tape"
[ "$(wc -l <"$hello/Sources/hello/main.swift")" -le 30 ] || fail "the example is over 30 lines"

cd "$hello"
expect "1 test" swift test -Xswiftc -warnings-as-errors
case $printed in *warning:*) fail "the build has a warning: $printed" ;; esac
expect "1 passed" .build/debug/hello test hello.tape
expect "0 findings" .build/debug/hello explore
echo 'Set Inspector true Enter' >inspector.tape
expect "push(ViewController" .build/debug/hello dump inspector.tape
echo "the example builds and runs"
