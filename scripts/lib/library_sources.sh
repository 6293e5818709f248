#!/usr/bin/env bash
# Usage: library_sources.sh <folder> <Debian source package>...
# Unpacks each one that the folder lacks into <folder>/<package>, from the mirrors that apt uses.
# It keeps lists of its own, so it needs neither root nor a deb-src line in apt's settings.
set -euo pipefail

mkdir -p -- "$1"
cd -- "$1"
shift
# Builds for several platforms share the folder.
exec {lock}>lock
flock "$lock"

missing=()
for package in "$@"; do
    [[ -d $package ]] || missing+=("$package")
done
((${#missing[@]} > 0)) || exit 0

rm -rf apt
mkdir -p apt/lists/partial
# The release itself, as of its last point release: mirrors of its security suite may lack sources.
# shellcheck disable=SC2016
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' |
    sort --unique >apt/sources.list
if [[ ! -s apt/sources.list ]]; then
    echo "apt knows no Debian mirror to take ${missing[*]} from. Run apt-get update." >&2
    exit 1
fi
apt=(apt-get --quiet=2 --option "Dir::Etc::SourceList=$PWD/apt/sources.list"
    --option Dir::Etc::SourceParts=/dev/null --option "Dir::State::Lists=$PWD/apt/lists"
    --option "Dir::Cache=$PWD/apt" --option "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update
for package in "${missing[@]}"; do
    (cd apt && "${apt[@]}" source --download-only --only-source "$package")
    dpkg-source --no-check --extract apt/"$package"_*.dsc "apt/$package" >/dev/null
    mv "apt/$package" .
done
rm -rf apt
