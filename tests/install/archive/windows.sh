#!/usr/bin/env bash
# The .zip, under Wine.
# shellcheck source=tests/install/archive/by_the_text.sh
source "$(dirname -- "$0")/by_the_text.sh"

run 0 cpack --config "$build/CPackConfig.cmake" -B "$work/package"
run 0 unzip -q package/troupe-*-windows-x86.zip
prefix=$(echo "$work"/troupe-*-windows-x86)
check_contents
[[ -s $prefix/share/doc/troupe/copyright/mingw-w64.txt ]] || fail "it lacks MinGW's copyright"
run 0 cat "$prefix/INSTALL.txt"
expect_no $'(^|[^\r])$'

for shim in quake3/qagamex86.dll jedi-academy/jampgamex86.dll; do
    run 0 i686-w64-mingw32-objdump --private-headers "$prefix/lib/troupe/$shim"
    others=$(grep 'DLL Name' <<<"$output" | grep -viE ' (advapi32|kernel32|msvcrt|mswsock|user32|ws2_32)\.dll' || true)
    [[ -z $others ]] || fail "the archive lacks: $others"
    exported=$(sed -n '/Ordinal\/Name Pointer/,/^$/s/^\s*\[ *[0-9]*\] //p' <<<"$output")
    [[ $exported == $'dllEntry\ntroupe_shim_version\nvmMain' ]] || fail "$shim exports: $exported"
done

read_text
pack=$(grep -o 'lib/.*\.pk3' <<<"$output")
run 0 unzip -q "$prefix/$pack" -d pack
[[ $(ls pack) == jampgamex86.dll ]] || fail "$pack holds: $(ls pack)"
# Their headers have the times at which they were stripped.
cmp --ignore-initial 512 pack/jampgamex86.dll "$prefix/lib/troupe/jedi-academy/jampgamex86.dll"

# Wine shows the root as drive Z.
check_academy jampgamex86.dll Z: wine
