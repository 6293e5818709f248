#!/usr/bin/env bash
# Usage: from_build.sh <build folder> <ON if it has the shim>
# shellcheck source=tests/install/game_checks.sh
source "$(dirname -- "$0")/game_checks.sh"

run 0 cmake --install "$1" --prefix "$work/installed"
mv installed moved
[[ $2 != ON ]] || check_game "$work/moved"
check_installed "$work/moved"
