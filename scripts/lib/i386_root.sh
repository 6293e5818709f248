#!/usr/bin/env bash
# Unpacks Debian's 32-bit OpenArena server, libfaketime and Python into build/i386-root, unless they
# are there. Installing them would displace their 64-bit twins. build/i386-root/python3 runs Python.
# shellcheck source=scripts/lib/common.sh
source "$(dirname -- "$(readlink -f -- "$0")")/common.sh"

root=$PWD/build/i386-root
unpacked=(
    ioquake3-server openarena-server libfaketime python3.11-minimal libpython3.11-minimal
    libpython3.11-stdlib
)

# The libraries can be installed beside their twins, and the server's maps are the same for both.
install_missing {libc6,zlib1g,libexpat1,libffi8}:i386 openarena-server
[[ ! -d $root ]] || exit 0

rm -rf "$root.new"
mkdir -p "$root.new"
cd "$root.new"
apt_get_as_root update >/dev/null
apt-get --quiet=2 --option "APT::Sandbox::User=$(id -un)" download "${unpacked[@]/%/:i386}"
for package in *.deb; do
    dpkg --extract "$package" .
    rm "$package"
done
ln -s /usr/share/games usr/share/games
ln -s usr/bin/python3.11 python3
# This also compiles the modules that tests import, which they would do again at each start.
./python3 -c 'import ctypes, dataclasses, json, pathlib, subprocess, tempfile, unittest.main'
mv "$root.new" "$root"
