#!/usr/bin/env bash
# A .tar.gz, as on a rented server: by FTP, and with a shell but without root.
# shellcheck source=tests/install/archive/by_the_text.sh
source "$(dirname -- "$0")/by_the_text.sh"

# Debian's 32-bit server is copied, since the server's user may not be let into the checkout.
if [[ $architecture == i386 ]]; then
    "$root/scripts/lib/i386_root.sh"
    cp -RL "$root"/build/i386-root/usr/lib/ioquake3/ioq3ded .
    mkdir -p game/baseoa
    ln -s "$server_base"/baseoa/*.pk3 game/baseoa
    cp "$root"/build/i386-root/usr/lib/openarena-server/baseoa/qagamex86.so game/baseoa
    server_engine=$work/ioq3ded server_base=$work/game
fi

run 0 cpack -G TGZ --config "$build/CPackConfig.cmake" -B "$work/package"
if (($(id -u) == 0)); then
    as_owner=(setpriv --reuid nobody --regid nogroup --clear-groups)
    chown nobody "$work"
fi
run 0 "${as_owner[@]}" tar -xzf package/troupe-*-linux-"$architecture".tar.gz
prefix=$(echo "$work"/troupe-*-linux-"$architecture")
check_contents

run 0 grep -rlaP '\A\x7fELF' "$prefix"
expect_no '/bin/|libtroupe'
for shim in "$prefix"/lib/troupe/*/*.so; do
    run 0 nm --dynamic --defined-only --just-symbols "$shim"
    [[ $output == $'dllEntry\ntroupe_shim_version\nvmMain' ]] || fail "$shim exports others"
done

# The shims may need no library that does not come with the C library.
run 0 readelf --dynamic --version-info "$prefix"/lib/troupe/*/*.so
others=$(grep NEEDED <<<"$output" | grep -vE '\[(libc|libm|ld-linux|ld-linux-x86-64)\.so' || true)
[[ -z $others ]] || fail "the archive lacks: $others"

# The texts name the oldest glibc for a build that is made on Debian 12.
needed=$(grep -oP 'GLIBC_\K[0-9.]+' <<<"$output" | sort --version-sort | tail -n 1)
if grep -q '^12\.' /etc/debian_version; then
    for text in INSTALL.txt share/doc/troupe/docs/guide/install.md; do
        run 0 cat "$prefix/$text"
        expect "glibc $needed or later"
    done
fi

check_academy "jampgame$architecture.so" ''

# The real OpenArena, on a server that keeps the game and its settings in one folder.
rented=$work/rented
mkdir -p "$rented/baseoa"
ln -s "$server_base"/baseoa/*.pk3 "$rented/baseoa"
cp "$server_base"/baseoa/qagame*.so "$rented/baseoa"
chmod -R a+w "$rented"
follow_text OpenArena "$rented/baseoa"
boot "$rented" +set fs_basepath "$rented"
expect_working_npc
expect "runs the game .*/${module%.so}\.game\.so"
stop_server

"${as_owner[@]}" mkdir home
check_game "$prefix" "$architecture"

# A server that has a module of the older name gets the shim under that name.
if [[ $architecture == i386 ]]; then
    mkdir -p old/baseoa
    touch old/baseoa/qagamei386.game.so
    run 0 "$prefix/bin/troupe-install" old
    cmp "$prefix/lib/troupe/quake3/qagamei386.so" old/baseoa/qagamei386.so
fi
