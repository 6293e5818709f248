# shellcheck shell=bash
# The Debian packages that the scripts need, and how they are installed.
#
# A requirement lists alternatives between `|`, each a name with an optional `>=version`. Any that
# is installed will do. Otherwise the first that apt offers is taken.

# Debian 12's libboost-dev is 1.74, whose Spirit X3 is too old.
build_packages=(
    g++ 'cmake>=3.25' ninja-build 'pkgconf|pkg-config' 'libboost-dev>=1.81|libboost1.81-dev'
    libfmt-dev libspdlog-dev nlohmann-json3-dev libcli11-dev libedit-dev liblua5.4-dev
    librecast-dev libzip-dev
)
bench_packages=("${build_packages[@]}" libbenchmark-dev)
# The sanitizers' runtime must be of the same clang, and Debian 12's plain one is 14.
test_packages=(
    "${bench_packages[@]}" 'libcatch2-dev|catch2' librapidcheck-dev locales
    'clang-16|clang>=1:17' 'libclang-rt-16-dev|libclang-rt-dev>=1:17' ccache mold git dpkg-dev
    file python3 chromium fonts-dejavu-core nodejs
)
# dpkg-dev unpacks source packages, and it and file find what the .deb depends on.
package_packages=(
    "${build_packages[@]}" dpkg-dev file g++-i686-linux-gnu g++-mingw-w64-i686-posix
)
# clang-tidy reads the headers of all that the tests use.
# shellcheck disable=SC2034
lint_packages=(
    "${test_packages[@]}" clang-format-16 clang-tidy-16 clang-tools-16 shellcheck flake8 mypy
)

has_shim() {
    [[ $(uname -m) == x86_64 ]]
}

# The real client, and what runs it without a screen.
client_packages=(openarena xvfb xdotool libgl1-mesa-dri imagemagick)

# The real server and client, and the other platforms.
if has_shim; then
    test_packages+=(
        openarena-server faketime "${client_packages[@]}"
        "${package_packages[@]}" unzip wine wine32:i386
    )
fi

installed_version() {
    dpkg-query --show --showformat '${db:Status-Status} ${Version}\n' "$1" 2>/dev/null |
        sed -n 's/^installed //p' | head -n 1
}

offered_version() {
    LC_ALL=C apt-cache policy "$1" | sed -n '/(none)/d; s/^ *Candidate: //p' | head -n 1
}

# first_alternative <requirement> installed_version|offered_version. Fails if none fits.
first_alternative() {
    local alternatives alternative version minimum
    IFS='|' read -ra alternatives <<<"$1"
    for alternative in "${alternatives[@]}"; do
        minimum=0~
        [[ $alternative != *'>='* ]] || minimum=${alternative#*>=}
        version=$("$2" "${alternative%>=*}") || true
        if [[ -n $version ]] && dpkg --compare-versions "$version" ge "$minimum"; then
            echo "${alternative%>=*}"
            return 0
        fi
    done
    return 1
}

# missing_requirements <requirement>... Prints one a line.
missing_requirements() {
    local requirement
    for requirement in "$@"; do
        first_alternative "$requirement" installed_version >/dev/null || echo "$requirement"
    done
}

as_root() {
    (($(id -u) == 0)) || set -- sudo "$@"
    "$@" </dev/null
}

apt_get_as_root() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get --quiet --yes \
        --option DPkg::Lock::Timeout=300 "$@"
}

# Boost's header packages exclude each other, so installing 1.81 takes 1.74 away.
announce_removals() {
    local removed
    removed=$(apt-get --simulate install --no-install-recommends "$@" |
        awk '$1 == "Remv" { printf " %s", $2 }')
    [[ -z $removed ]] || echo "These conflict with them, and apt will remove them:$removed"
}

# install_missing <requirement>... Touches neither apt nor sudo when nothing is missing.
install_missing() {
    local missing requirement name names=()
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt. Going on as if it had the equivalents of: $*" >&2
        return 0
    fi
    mapfile -t missing < <(missing_requirements "$@")
    ((${#missing[@]} > 0)) || return 0

    echo "Missing packages: ${missing[*]}"
    if (($(id -u) != 0)) && ! command -v sudo >/dev/null; then
        echo "Installing them needs root, and there is no sudo. Run this once as root." >&2
        return 1
    fi
    if [[ ${missing[*]} == *:i386* ]]; then
        as_root dpkg --add-architecture i386
    fi
    # One broken source makes the update fail, though the others may have all that is needed.
    apt_get_as_root update || echo "apt-get update failed. Trying the lists that are there." >&2
    for requirement in "${missing[@]}"; do
        if ! name=$(first_alternative "$requirement" offered_version); then
            echo "apt offers no package for '$requirement'. Debian 12 has them all." >&2
            return 1
        fi
        names+=("$name")
    done
    echo "Installing: ${names[*]}"
    announce_removals "${names[@]}"
    apt_get_as_root install --no-install-recommends "${names[@]}"
    if [[ " ${names[*]} " == *' openarena-server '* ]]; then
        echo "Debian's openarena-server starts a game server of its own, which Troupe does not use."
        echo "To stop that one: sudo systemctl disable --now openarena-server"
    fi
}

# The tools of web/package.json. Some packages of Node.js bring npm along, and Debian's does not.
install_node_modules() {
    command -v npm >/dev/null || install_missing npm
    [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] ||
        npm ci --prefix web --ignore-scripts --no-audit --no-fund
}
