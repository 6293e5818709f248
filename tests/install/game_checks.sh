# shellcheck shell=bash
# What must work with the real game's server, wherever troupe-install came from.

# shellcheck source=tests/install/checks.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/checks.sh"
# shellcheck source=scripts/lib/openarena_server.sh
source "$root/scripts/lib/openarena_server.sh"

at_exit() {
    stop_server
}

# A command that runs another as the server's user. Empty for whoever runs the test.
as_owner=()

# expect_in_log <extended regular expression> [times]. Waits for it, and leaves the log in $output.
expect_in_log() {
    local found=true
    await_server "$@" || found=false
    output=$(<"$server_log")
    $found || fail "the server never printed: $1"
}

# boot <home> [engine argument]... With the lines for server.cfg that are in $output.
boot() {
    { sed -n 's/^ *set /set /p' <<<"$output" && echo 'map oa_dm1'; } >"$1/baseoa/server.cfg"
    server_wrapper=("${as_owner[@]}" timeout 120)
    start_server "$@"
}

# Saving also shows that the server may write where Troupe keeps its scenes.
expect_working_npc() {
    expect_in_log '^troupe: Troupe [0-9.]+ runs the game '
    tell_server 'set troupe_events 1'
    tell_server 'npc route 1 1 at 780 1000 24'
    tell_server 'npc route 1 2 at 780 1100 24'
    tell_server 'npc spawn at 780 1050 24 route 1'
    expect_in_log '^troupe-event .*"arrive".*"waypoint":2'
    tell_server 'npc scene save first'
    expect_in_log '^\+\+\+ Saved'
}

# check_game <prefix> [architecture]: install, play, and undo.
check_game() {
    local home=$work/home architecture=${2:-x86_64}
    # ioquake3 calls 32 bits x86.
    local academy=jampgame$architecture.so arena=qagame${architecture/i386/x86}.so
    mkdir -p "$home"
    run 0 "${as_owner[@]}" "$1/bin/troupe-install" --game jedi-academy "$home"
    cmp "$1/lib/troupe/jedi-academy/$academy" "$home/base/$academy"
    run 0 "${as_owner[@]}" "$1/bin/troupe-install" --undo "$home"
    rmdir "$home/base"

    run 0 "${as_owner[@]}" "$1/bin/troupe-install" --game openarena "$home"
    expect_no Warning
    cmp "$1/lib/troupe/quake3/$arena" "$home/baseoa/$arena"
    # NPCs need nothing of the game's own bots.
    boot "$home" +set bot_enable 0
    expect_working_npc
    expect 'mesh is ready'
    stop_server
    run 0 "${as_owner[@]}" "$1/bin/troupe-install" --undo "$home"
    [[ ! -e $home/baseoa/$arena ]] || fail "the shim is still there"
    [[ -s $home/baseoa/troupe/scenes/first.scene ]] || fail "the scene is gone"
}
