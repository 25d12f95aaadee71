#!/bin/sh
# The archive runs with nothing beside it: no Swift, no libraries and no checkout.
. "$(dirname "$0")/common.sh"

expect wrote make dist
tar -C "$scratch" --strip-components 1 -xzf .build/dist/usher-*.tar.gz

# Swift's runtime reads the program's path and its arguments from /proc.
mkdir -p "$scratch/proc/self"
ln -s /bin/usher "$scratch/proc/self/exe"
printf 'usher\0test\0/Resources\0' >"$scratch/proc/self/cmdline"

# It becomes the whole file system. Without root, that takes a user namespace.
jail=chroot
[ "$(id -u)" = 0 ] || jail="unshare --map-root-user chroot"
# shellcheck disable=SC2086 # It may be several words.
expect "0 failed" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin $jail "$scratch" /bin/usher test /Resources
echo "the archive runs alone"
