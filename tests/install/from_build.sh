#!/usr/bin/env bash
# Usage: from_build.sh <build folder>
# shellcheck source=tests/install/checks.sh
source "$(dirname -- "$0")/checks.sh"

run 0 cmake --install "$1" --prefix "$work/installed"
mv installed moved
check_installed "$work/moved"
