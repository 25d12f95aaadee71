#!/bin/sh
# Each exercise's tape fails until its solution is applied, and passes from then on.
. "$(dirname "$0")/common.sh"

workshop=$PWD/docs/workshop
copy_project "$scratch/usher"
cd "$scratch/usher"
for tape in "$workshop"/*.tape; do
  expect_status 1 "$usher" test "$tape"
  git apply "${tape%.tape}.patch"
  expect "" swift build --product usher -Xswiftc -warnings-as-errors
  usher=.build/debug/usher
  "$usher" test "$tape"
done
expect "4 passed" "$usher" test "$workshop"
