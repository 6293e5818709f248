#!/usr/bin/env bash
# Usage: installer.sh <build folder>. What troupe-install does to the files that it finds.
# shellcheck source=tests/scripts/support.sh
source "$(dirname -- "$0")/../scripts/support.sh"

installer=$1/troupe-install
module=qagamex86_64.so
shim=$1/quake3/$module
real_game=/usr/lib/openarena-server/baseoa/$module

# Names, kinds, link targets, identities and contents of all below a folder.
state_of() {
    find "$1" -printf '%p %y %l %i\n' -type f -exec cksum {} \; | sort
}

# installs_in <folder> <argument>...
installs_in() {
    run 0 "$installer" "${@:2}"
    cmp "$shim" "$1/$module" || fail "given '${*:2}', the shim is not in $1"
    run 0 "$installer" --undo "${@:2}"
    [[ ! -e $1/$module ]] || fail "the undo left the shim in $1"
}

# Any of these names the place.
mkdir -p home/baseoa home/mod new 'lone/a mod' ./-odd\ \'home\'/baseoa
touch 'lone/a mod/maps.pk3'
ln -s home linked
installs_in home/baseoa home
installs_in home/baseoa "$work/home/baseoa/"
installs_in home/baseoa linked
installs_in home/mod home/mod
installs_in 'lone/a mod' 'lone/a mod' --game openarena
installs_in new/baseoa --game openarena new
installs_in ./-odd\ \'home\'/baseoa ./-odd\ \'home\'
(cd home/baseoa && installs_in . .)
mkdir .openarena
installs_in .openarena/baseoa .openarena

mkdir -p academy/{base,mod} share/openjk fresh/openjk/mod empty both/{base,baseoa} apart/mod
touch apart/mod/openjk_server.cfg
module=jampgamex86_64.so
shim=$1/jedi-academy/$module
installs_in academy/base academy
installs_in academy/base academy/base
installs_in academy/mod academy/mod
installs_in share/openjk/base share/openjk
installs_in fresh/openjk/mod fresh/openjk/mod
installs_in apart/mod apart/mod
installs_in both/base both/base
installs_in both/base --game jedi-academy both
module=qagamex86_64.so
shim=$1/quake3/$module
run 0 "$installer" academy
expect '^ +set troupe_rank_director "npc"$'
expect '/npc doctor'
expect_no 'vm_game|sv_maxclients|sv_floodProtect'
for unclear in empty both; do
    run 1 "$installer" "$unclear"
    expect 'Add --game'
done

# An update and an undo tidy the folder that 1.0.0 had, but only of what is Troupe's.
navigation=academy/base/troupe-navigation
for action in academy '--undo academy'; do
    mkdir "$navigation"
    touch "$navigation"/{navigator.so,libRecast.so.1,libDetour.so.1}
    # shellcheck disable=SC2086
    run 0 "$installer" $action
    [[ ! -e $navigation ]] || fail "'$action' left $navigation"
done
mkdir "$navigation"
touch "$navigation"/{navigator.so,notes}
run 0 "$installer" academy
expect "^Left .*/troupe-navigation"
[[ $(ls -A "$navigation") == notes ]] || fail "the update left: $(ls -A "$navigation")"
mv "$navigation" elsewhere
touch elsewhere/navigator.so
ln -s "$work/elsewhere" "$navigation"
before=$(state_of elsewhere)
run 0 "$installer" academy
run 0 "$installer" --undo academy
[[ $(state_of elsewhere) == "$before" ]] || fail "it followed a link"

# A server of the other word size would not load the shim.
mkdir -p narrow/base
touch narrow/base/jampgamei386.so
run 0 "$installer" narrow
expect 'Warning: .*jampgamei386.so.* linux-i386 archive'

# Current ioquake3 would take this module before the shim.
mkdir -p current/baseoa
touch current/baseoa/qagame.so
run 1 "$installer" current
expect "mv .*/qagame.so' .*/qagamex86_64.game.so'"

run 2 "$installer" home --game
run 2 "$installer" home --game doom
run 2 "$installer"
run 2 "$installer" home new
run 2 "$installer" --force home
run 1 "$installer" misspelt
expect 'no folder misspelt'
[[ ! -e misspelt ]] || fail "it made a folder of a misspelt name"

# It finds the shim when it is called through a link, and says when it is alone.
ln -s "$installer" link-to-installer
run 0 ./link-to-installer new
cp "$installer" lone
run 1 lone/troupe-install home
expect 'no shim to install'

# Installing and undoing leave all else as it was.
mkdir -p home/baseoa/troupe/scenes
echo 'version 1' >home/baseoa/troupe/scenes/gate.scene
echo 'map oa_dm1' >home/baseoa/server.cfg
before=$(state_of home)
run 0 "$installer" home
expect '^ +set vm_game 0$'
expect '^ +set troupe_rank_director "npc"$'
expect '^ +set troupe_password_director "[0-9a-f]{12}"$'
first_password=$(grep troupe_password <<<"$output")
run 0 "$installer" home
expect '^Updated '
expect_no "$first_password"
run 0 "$installer" --undo home
expect 'scenes are still in'
run 0 "$installer" home --undo
expect 'not installed'
[[ $(state_of home) == "$before" ]] || fail "the home has changed"

# An older shim is replaced without a write to it, whichever kind of link leads there.
{ cat "$shim" && echo older; } >older.so
before=$(cksum older.so)
for link in --physical --symbolic; do
    ln --force "$link" "$work/older.so" "home/baseoa/$module"
    installs_in home/baseoa home
    [[ $(cksum older.so) == "$before" ]] || fail "it wrote through a link"
done

# spares <command that makes the file named after it>...
spares() {
    rm -rf taken
    mkdir -p taken/baseoa
    "$@" "taken/baseoa/$module"
    before=$(state_of taken)
    run 1 timeout 20 "$installer" taken
    expect "is not Troupe's"
    run 1 timeout 20 "$installer" --undo taken
    expect "is not Troupe's"
    [[ $(state_of taken) == "$before" ]] || fail "it changed what '$*' made"
}
echo 'A note on troupe_shim_version.' >note
cp "$real_game" game.so
spares cp game.so
spares ln -s "$work/game.so"
spares ln -s "$work/nowhere"
spares cp note
spares touch
spares mkdir
spares mkfifo
cmp "$real_game" game.so
[[ ! -e nowhere ]] || fail "it wrote through a link that led nowhere"

# Root leaves nothing that the server's user cannot change. Others are told if they cannot write.
mkdir service.oa
if (($(id -u) == 0)); then
    chown nobody:nogroup service.oa
    (umask 077 && run 0 "$installer" service.oa)
    run 0 stat --format '%U %a' service.oa/baseoa/{,"$module"}
    expect_no '^root'
    expect '^nobody 644$'
else
    chmod a-w service.oa
    run 1 "$installer" service.oa
    expect "as the server's user"
fi
