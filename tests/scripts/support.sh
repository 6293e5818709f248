# shellcheck shell=bash
# The start of every shell test: strict mode, $root, assertions, and an empty current folder, which
# has a space in its name and is kept if the test fails.

set -euo pipefail
# shellcheck disable=SC2034
root=$(cd -P -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp --directory --tmpdir 'troupe test.XXXXXX')
cd -- "$work"

# A test that starts a process redefines this, to end it.
at_exit() {
    :
}

finish() {
    at_exit
    if (($1 == 0)); then rm -rf -- "$work"; else echo "Kept $work"; fi
}
trap 'finish $?' EXIT

fail() {
    printf 'FAILED: %s\nThe last output was:\n%s\n' "$1" "${output-}" >&2
    exit 1
}

# run <exit status> <command>... Leaves what it printed, on both streams, in $output.
run() {
    local status=0
    output=$("${@:2}" 2>&1) || status=$?
    ((status == $1)) || fail "'${*:2}' exited with $status, not $1"
}

# Both take an extended regular expression, for one line of $output.
expect() {
    grep -qE -- "$1" <<<"$output" || fail "no line matches: $1"
}

expect_no() {
    ! grep -qE -- "$1" <<<"$output" || fail "a line matches: $1"
}

# write <file> <line>...
write() {
    mkdir -p "${1%/*}"
    printf '%s\n' "${@:2}" >"$1"
}
