#!/usr/bin/env bash
# Usage: from_package.sh <build folder>
# shellcheck source=tests/install/checks.sh
source "$(dirname -- "$0")/checks.sh"

run 0 cpack --config "$1/CPackConfig.cmake" -B "$work/package"
run 0 dpkg-deb --field package/troupe_*.deb Depends
expect 'libc6 \(>= '
expect 'libstdc\+\+6 \(>= '
expect 'libedit2'
expect_no '-dev|libspdlog'

run 0 dpkg-deb --extract package/troupe_*.deb unpacked
check_installed "$work/unpacked/usr"
