#!/usr/bin/env bash
# Usage: layouts.sh <build folder>. The real server in homes that are not the plain one.
# shellcheck source=tests/install/game_checks.sh
source "$(dirname -- "$0")/game_checks.sh"

installer=$1/troupe-install

# Runs the `mv` that troupe-install has printed.
follow_advice() {
    expect '^ +mv '
    sh -c "$(grep -E '^ +mv ' <<<"$output")"
}

# The home is also the base, so the game's own module is in the shim's place.
both="$work/it's both"
mkdir -p "$both/baseoa"
ln -s "$server_base"/baseoa/*.pk3 "$both/baseoa"
cp "$server_base/baseoa/qagamex86_64.so" "$both/baseoa"
run 1 "$installer" "$both"
follow_advice
run 0 "$installer" "$both"
boot "$both" +set fs_basepath "$both"
expect_working_npc
expect 'runs the game .*/qagamex86_64\.game\.so'

# An update and an undo under the running server do not disturb it.
run 0 "$installer" "$both"
tell_server 'map oa_dm2'
expect_in_log '^Server: oa_dm2'
tell_server 'npc route 1 1 at 0 0 0'
tell_server 'npc scene save second'
expect_in_log '^\+\+\+ Saved' 2
run 0 "$installer" --undo "$both"
tell_server 'npc scene save third'
expect_in_log '^\+\+\+ Saved' 3
stop_server
run 0 "$installer" --undo "$both"
expect 'not installed'
follow_advice
cmp "$server_base/baseoa/qagamex86_64.so" "$both/baseoa/qagamex86_64.so"

# A mod.
mkdir -p home/{baseoa,missionpack}
run 0 "$installer" home/missionpack
boot "$work/home" +set fs_game missionpack
expect_working_npc
expect 'runs the game .*/missionpack/qagamex86_64\.so'
[[ -s home/missionpack/troupe/scenes/first.scene ]] || fail "the scene is not with the mod"
