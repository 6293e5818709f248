# shellcheck shell=bash
# One OpenArena server in the background, on loopback. Debian's launcher names a public master
# server, so the engine is run directly. The caller must run stop_server before it exits.

server_engine=/usr/lib/ioquake3/ioq3ded
server_base=/usr/lib/openarena-server
# A command that runs the engine, such as timeout.
server_wrapper=()

# start_server <home> [engine argument]... It runs the home's server.cfg, and logs to $server_log.
# If the port is taken, the engine tries the nine after it.
start_server() {
    server_log=$1/console.log
    : >"$server_log"
    [[ -p $1/console.in ]] || mkfifo "$1/console.in"
    exec {server_input}<>"$1/console.in"
    "${server_wrapper[@]}" "$server_engine" +set com_basegame baseoa \
        +set fs_basepath "$server_base" +set fs_homepath "$1" \
        +set com_protocol 71 +set com_legacyprotocol 71 +set dedicated 1 \
        +set net_ip 127.0.0.1 +set net_enabled 1 +set net_port 27980 \
        +set sv_master1 '""' +set sv_master2 '""' "${@:2}" +exec server.cfg \
        <&"$server_input" >>"$server_log" 2>&1 &
    server_pid=$!
}

server_runs() {
    [[ -n ${server_pid-} ]] && kill -0 "$server_pid" 2>/dev/null
}

tell_server() {
    printf '%s\n' "$1" >&"$server_input"
}

# await_server <extended regular expression> [times]. Fails after a minute, or when the server ends.
await_server() {
    local deadline=$((SECONDS + 60)) running=true
    until (($(grep -acE -- "$1" "$server_log") >= ${2:-1})); do
        $running && ((SECONDS < deadline)) || return 1
        server_runs || running=false
        sleep 0.05
    done
}

# It is asked first: it may be ending on a signal already, and a second would cut its saving short.
stop_server() {
    local deadline=$((SECONDS + 20))
    [[ -n ${server_pid-} ]] || return 0
    tell_server quit
    while server_runs && ((SECONDS < deadline)); do
        sleep 0.05
    done
    ! server_runs || kill "$server_pid"
    wait "$server_pid" || true
    server_pid=
}
