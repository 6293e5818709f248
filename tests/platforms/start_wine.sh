#!/usr/bin/env bash
# Starts Wine in WINEPREFIX, which it makes if need be. `wineserver --kill` ends it.
set -euo pipefail

mkdir -p -- "$WINEPREFIX"
log=$WINEPREFIX.log
# One may be left from a run that was interrupted.
wineserver --kill || true
wineserver --wait
# Its services would hold open the output of whichever test happened to start them. Without any
# program, it ends by itself after five minutes.
{ wineserver --persistent=300 && wine cmd /c exit; } </dev/null >"$log" 2>&1 || {
    cat -- "$log"
    exit 1
}
