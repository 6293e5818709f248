#!/usr/bin/env bash
# Usage: from_archive.sh <build folder>. The .tar.gz, as on a rented server: without root.
# shellcheck source=tests/install/game_checks.sh
source "$(dirname -- "$0")/game_checks.sh"

run 0 cpack -G TGZ --config "$1/CPackConfig.cmake" -B "$work/package"
if (($(id -u) == 0)); then
    as_owner=(setpriv --reuid nobody --regid nogroup --clear-groups)
    chown nobody "$work"
fi
"${as_owner[@]}" mkdir home
run 0 "${as_owner[@]}" tar -xzf package/troupe-*-linux-x86_64.tar.gz
prefix=$(echo "$work"/troupe-*-linux-x86_64)

run 0 grep -rlaP '\A\x7fELF' "$prefix"
expect_no '/bin/|libtroupe'

# The navigator takes Recast from beside itself, wherever the installer has put it.
"${as_owner[@]}" mkdir openjk
run 0 "${as_owner[@]}" "$prefix/bin/troupe-install" openjk
run 0 ldd openjk/base/troupe-navigation/navigator.so
expect 'libRecast.* => .*/openjk/base/troupe-navigation/'
expect 'libDetour.* => .*/openjk/base/troupe-navigation/'
expect_no 'libzip|not found'
run 0 cat "$prefix/share/doc/troupe/recast-copyright"
expect 'Mikko Mononen'

# The shims may need no library that does not come with the C library.
run 0 readelf --dynamic --version-info "$prefix"/lib/troupe/{quake3/qa,jedi-academy/jamp}gamex86_64.so
others=$(grep NEEDED <<<"$output" | grep -vE '\[(libc|libm|ld-linux-x86-64)\.so' || true)
[[ -z $others ]] || fail "the archive lacks: $others"

# The manual names the oldest glibc for a build that is made on Debian 12.
needed=$(grep -oP 'GLIBC_\K[0-9.]+' <<<"$output" | sort --version-sort | tail -n 1)
if grep -q '^12\.' /etc/debian_version; then
    run 0 cat "$prefix/share/doc/troupe/docs/servers.md"
    expect "glibc $needed or later"
fi

[[ -s $prefix/share/troupe/examples/scenes/oa_dm1.scene ]] || fail "it lacks the example scene"
for habit in base/AI/coffee.lua habits/troupe.lua; do
    [[ -s $prefix/share/troupe/examples/$habit ]] || fail "it lacks $habit"
done
check_game "$prefix"
