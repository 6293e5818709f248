# shellcheck shell=bash
# What must work in an installed tree, however it got there.

# shellcheck source=tests/scripts/support.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../scripts/support.sh"

# check_scene <prefix> <file>: it loads without a warning, comes to life soon, and nobody stalls.
check_scene() {
    local map start patience=5000 play=("$1/bin/troupe-stub" --data data --json --script -)
    mkdir -p data/scenes
    cp "$2" data/scenes/example.scene
    map=$(sed -n 's/^map //p' "$2")
    # A real map's scene may lie far from where the stub's admin stands.
    [[ -z $map ]] || play+=(--set speech_range=0 --set presence_range=0)
    start="@map ${map:-stub}"$'\n/npc scene load example\n'
    # One with routines is heard when a player talks, or in the course of its day.
    if grep -q '^rule ' "$2"; then
        start+=$'@use 1\n/npc time speed 720\n'
        patience=120000
    fi
    run 0 "${play[@]}" <<<"$start@wait $patience"
    if grep -q '^on ' "$2"; then
        # It waits for players, whom tests/examples plays.
        expect 'Loaded scene'
    elif grep -q '^fallback .* life$' "$2"; then
        # Habits have no lines.
        expect '"event": ?"arrive"'
        expect '"event": ?"spawn"'
    else
        expect '"event": ?"arrive"'
        expect '"event": ?"speech"'
    fi
    run 0 "${play[@]}" <<<"$start@wait 120000"
    expect '"kind": ?"ok"'
    expect_no '"kind": ?"(warning|error)"|"event": ?"stall"'
}

check_host() {
    run 0 cmake -G Ninja -S "$1/share/troupe/examples/host" -B host -DCMAKE_PREFIX_PATH="$1"
    run 0 cmake --build host
    run 0 ldd host/host
    [[ $output == *"$1/"*libtroupe.so* ]] || fail "the host uses another library than $1's"

    # The session that the manual shows.
    local manual=$1/share/doc/troupe/docs/dev/hosts.md typed promised host
    typed=$(sed -n "/<<'END'\$/,/^END\$/{//!p}" "$manual")
    # shellcheck disable=SC2016
    promised=$(sed -n '/^```text$/,/^```$/{//!p}' "$manual")
    [[ -n $typed && -n $promised ]] || fail "$manual shows no session"

    # The first release's host, with that release's header.
    local library released=$root/tests/releases/1.0.0/host
    library=$(find "$1" -name libtroupe.so -printf %h -quit)
    install -D "$released/troupe.h.txt" first/troupe/troupe.h
    run 0 cc -I first -x c "$released/host.c.txt" -o first/host \
        -L "$library" "-Wl,-rpath,$library" -ltroupe -lm

    for host in host first; do
        run 0 "$host/host" "$host/data" <<<"$typed"
        [[ $(grep -v '^^8+++' <<<"$output") == "$promised" ]] || fail "the manual promises: $promised"
    done
}

# The page is built into the stub, so it needs no file of the sources.
check_page() {
    local line
    coproc stub { exec timeout 60 "$1/bin/troupe-stub" --data data --web 0 </dev/null 2>&1; }
    while read -r line <&"${stub[0]}" && [[ $line != *http://* ]]; do :; done
    run 0 python3 -c 'import sys, urllib.request as web
print(web.build_opener(web.ProxyHandler({})).open(sys.argv[1]).read().decode())' \
        "$(grep -o 'http://[^ "]*' <<<"$line")"
    # shellcheck disable=SC2154
    kill "$stub_PID"
    expect '<title>Troupe'
}

check_installed() {
    local scene
    for scene in "$1"/share/troupe/examples/scenes/*.scene; do
        check_scene "$1" "$scene"
    done
    check_host "$1"
    check_page "$1"

    # The stub must not be leaning on the build folder's library.
    find "$1" -name libtroupe.so -delete
    ! "$1/bin/troupe-stub" --data data --script /dev/null 2>/dev/null ||
        fail "the stub runs without the installed library"
}
