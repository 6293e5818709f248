#!/usr/bin/env bash
# Usage: from_package.sh <build folder> <ON if it has the shim>
# shellcheck source=tests/install/game_checks.sh
source "$(dirname -- "$0")/game_checks.sh"

run 0 cpack -G DEB --config "$1/CPackConfig.cmake" -B "$work/package"
run 0 dpkg-deb --field package/troupe_*.deb Depends
expect 'libc6 \(>= '
expect 'libstdc\+\+6 \(>= '
expect 'libedit2'
expect_no '-dev|libspdlog|librecast|libzip|liblua'

run 0 dpkg-deb --extract package/troupe_*.deb unpacked
[[ -s unpacked/usr/share/doc/troupe/copyright/lua5.4.txt ]] || fail "it lacks Lua's copyright"
[[ $2 != ON ]] || check_game "$work/unpacked/usr"
check_installed "$work/unpacked/usr"
