#!/usr/bin/env bash
# Usage: web_demo.sh <troupe-stub>. Serves the example town, and opens it if there is a desktop.
set -euo pipefail
town=$(dirname -- "$0")/../../examples/scenes/town.scene

show_and_open() {
    local line
    while IFS= read -r line; do
        printf '%s\n' "$line"
        if [[ $line == 'The stage is at '* ]]; then
            echo "Press Ctrl-C to end it."
            if [[ -n ${DISPLAY-}${WAYLAND_DISPLAY-} ]] && command -v xdg-open >/dev/null; then
                setsid xdg-open "${line##* }" </dev/null &>/dev/null &
            fi
        fi
    done
}

exec "$1" --web --scene "$town" </dev/null > >(show_and_open)
