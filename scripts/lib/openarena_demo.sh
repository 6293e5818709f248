#!/usr/bin/env bash
# Usage: openarena_demo.sh <troupe-install> <home>.
# The part of `scripts/demo openarena` after the build.
set -euo pipefail
root=$(dirname -- "$0")/../..
# shellcheck source=scripts/lib/openarena_server.sh
source "$root/scripts/lib/openarena_server.sh"

home=$2
scenes=$home/baseoa/troupe/scenes

clean_up() {
    trap '' INT TERM HUP
    stop_server
    wait
    echo "The server has stopped. The next demo goes on from here, unless you delete $home"
}
trap clean_up EXIT
trap 'exit 0' INT TERM HUP

furnish_home() {
    local settings
    mkdir -p "$scenes"
    settings=$("$1" "$home" | sed -n 's/^ *set /set /p')
    [[ -f $home/baseoa/server.cfg ]] ||
        printf '%s\n' "$settings" 'set sv_hostname "Troupe demo"' 'set troupe_web_port 27990' \
            'map oa_dm1' >"$home/baseoa/server.cfg"
}

set_the_stage() {
    local part
    for part in town cantina ambush crier; do
        cp "$root/examples/scenes/oa_dm1_$part.scene" "$scenes"
    done
    tell_server 'npc scene load oa_dm1_town'
    for part in cantina ambush crier; do
        tell_server "npc scene merge oa_dm1_$part"
    done
    tell_server 'npc scene save fresh'
    tell_server 'npc scene save evening'
    tell_server 'npc scene auto evening'
}

print_invitation() {
    local address password
    address=$(sed -n 's/^Opening IP socket: //p' "$server_log" | tail -n 1)
    password=$(sed -n 's/^set troupe_password_director "\(.*\)"/\1/p' "$home/baseoa/server.cfg")
    cat <<TEXT

An OpenArena server is playing the evening of docs/guide/evening.md: a town, a cantina in the hall
with the gallery, and an ambush in the corridor south of it. Only this computer can reach it.

  Join it:           openarena +connect $address
  Press T and type:  /npc login director $password
  Then try:          /npc play news
                     /npc goto greedo me
                     /npc web
                     /npc help

TEXT
    [[ -x /usr/games/openarena ]] || printf 'To get the game: sudo apt install openarena\n\n'
}

# Passes what is typed to the server, until one of the two ends.
run_console() {
    local line status
    echo "This is the server's console: try 'npc list'. 'quit' or Ctrl+C stops the server."
    while server_runs; do
        status=0
        IFS= read -r -t 1 line || status=$?
        ((status != 1)) || break
        ((status != 0)) || tell_server "${line#/}"
    done
}

give_up() {
    tail -n 20 "$server_log" >&2
    echo "$1" >&2
    exit 1
}

furnish_home "$1"
start_server "$home" +set troupe_events 1
[[ -f $scenes/evening.scene ]] || set_the_stage
tell_server 'npc scene list'
await_server '^\+\+\+.*evening.*: map' || give_up "The server did not load the scene."
if ! grep -aq '^+++.*loads automatically' "$server_log"; then
    tell_server 'npc scene resume evening'
    tell_server 'npc scene auto evening'
fi
print_invitation

if [[ -t 0 ]]; then
    tell_server 'set troupe_events 0'
    unseen=$(($(stat --format %s "$server_log") + 1))
    tail --bytes "+$unseen" --follow --sleep-interval 0.1 --pid "$server_pid" "$server_log" &
    run_console
else
    tell_server 'npc play news'
    await_server '^troupe-event .*"arrive"' 4 || give_up "The NPCs did not walk."
    grep -a '^troupe-event ' "$server_log"
    echo "There is no terminal, so the demo ends here."
fi
