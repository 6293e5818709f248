#!/usr/bin/env bash
# Usage: from_clone.sh <ON if a build has the shim>
# Tests the last commit, so it also finds a file that was never committed.
# shellcheck source=tests/install/checks.sh
source "$(dirname -- "$0")/checks.sh"

run 0 git clone "file://$root" clone
# Without a terminal, the demo ends by itself.
run 0 env XDG_DATA_HOME="$work/data" clone/scripts/demo </dev/null
expect 'Halt! Who goes there\?'
if [[ $1 == ON ]]; then
    run 0 timeout 300 clone/scripts/demo openarena </dev/null
    expect '"event":"arrive"'
fi

run 0 cmake --install clone/build --prefix "$work/installed"
rm -rf clone
check_installed "$work/installed"
