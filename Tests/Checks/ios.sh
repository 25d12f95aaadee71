#!/bin/sh
# The iOS example builds where it stands, its tests and tapes pass, and the explorer finds its one
# leak, which its one line fixes. The shop's binary has none of UIKit.
. "$(dirname "$0")/common.sh"

! grep -q 5UIKit22UINavigationController "$usher" || fail "usher links UIKit"
grep -q 9ScreenKit20NavigationController "$usher" || fail "usher has no symbols to look through"

copy_project "$scratch/usher"
mkdir "$scratch/usher/docs"
tar -C docs --exclude .build -cf - ios | tar -C "$scratch/usher/docs" -xf -
cd "$scratch/usher/docs/ios"

expect "passed" swift test -Xswiftc -warnings-as-errors
expect " 0 failed" .build/debug/trips test .
expect_status 1 .build/debug/trips explore
expect "BookingCoordinator is still held by TripsCoordinator.childCoordinators" echo "$printed"
printf 'Set Inspector true Select "Lisbon"' >"$scratch/inspector.tape"
expect "TripCoordinator.swift:" .build/debug/trips dump "$scratch/inspector.tape"

sed -i 's|// \(navigationController.presentationController\)|\1|' Sources/trips/App/BookingCoordinator.swift
expect "0 findings" swift run -Xswiftc -warnings-as-errors trips explore
echo "the iOS example builds and runs"
