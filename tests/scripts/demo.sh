#!/usr/bin/env bash
# Usage: demo.sh <build folder>. The OpenArena demo, from where the build ends.
# shellcheck source=tests/scripts/support.sh
source "$(dirname -- "$0")/support.sh"

home=$work/demo-home
demo=("$root/scripts/lib/openarena_demo.sh" "$1/troupe-install" "$home")

expect_server_gone() {
    expect '^The server has stopped'
    ! grep -qsF -f <(echo "$home") /proc/[0-9]*/cmdline || fail "the server runs on"
}

expect_kept() {
    [[ -s $home/baseoa/troupe/scenes/$1.scene ]] || fail "$1 is lost"
}

# type_after <extended regular expression> <keys>
type_after() {
    local deadline=$((SECONDS + 60))
    until grep -qsE -- "$1" screen || ((SECONDS >= deadline)); do
        sleep 0.05
    done
    printf %b "$2"
}

# on_terminal <function that types>. Leaves what the terminal showed in $output.
on_terminal() {
    local status=0
    rm -f screen
    { "$1" && type_after 'has stopped' ''; } | SHELL=$BASH timeout 120 \
        script --quiet --flush --return --command "exec ${demo[*]@Q}" screen >/dev/null || status=$?
    output=$(tr -d '\r' <screen | sed 's/\^C//')
    ((status == 0)) || fail "the demo exited with $status"
    expect_server_gone
}

run 0 timeout 120 "${demo[@]}" </dev/null
expect 'openarena \+connect 127\.0\.0\.1:[0-9]+$'
expect '/npc login director [0-9a-f]{12}$'
expect '"event":"arrive"'
expect_server_gone
expect_kept evening

interrupt() {
    type_after "server's console" 'sv_master1\n'
    type_after 'sv_master1" is' 'sv_master2\n'
    type_after 'sv_master2" is' 'npc set gold 17\n'
    type_after 'gold.* = ' 'npc remove han\n'
    type_after 'Removed' '\003'
}
on_terminal interrupt
expect '"sv_master1" is:"\^7"'
expect '"sv_master2" is:"\^7"'
expect_kept recovery-oa_dm1

save_and_quit() {
    type_after "server's console" 'npc get gold\n'
    type_after 'gold.* = ' '/npc scene save mine\n'
    type_after 'Saved' 'quit\n'
}
on_terminal save_and_quit
expect 'gold.* = .*17'
expect_kept mine
