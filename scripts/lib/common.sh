# shellcheck shell=bash
# The start of every script: strict mode, the project's root as the current folder, and helpers.

set -euo pipefail
cd -P -- "$(dirname -- "${BASH_SOURCE[0]}")/../.."

export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

# shellcheck source=scripts/lib/packages.sh
source scripts/lib/packages.sh

# The presets of the platforms that are built on x86-64 Linux, but are not it.
# shellcheck disable=SC2034
cross_platforms=(linux-i386 windows-x86)

# usage_without_arguments <what the script does> <its arguments>...
usage_without_arguments() {
    if (($# > 1)); then
        printf 'Usage: %s\n%s\n' "$0" "$1"
        [[ $2 == -h || $2 == --help ]] || exit 2
        exit 0
    fi
}

# configure <preset>. Prints only CMake's warnings and errors.
configure() {
    cmake --preset "$1" >/dev/null
}

# build <preset> [--target <target>...]
build() {
    configure "$1" && cmake --build --preset "$@"
}
