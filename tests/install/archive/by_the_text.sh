# shellcheck shell=bash
# An admin who has only FTP, and does what the archive's INSTALL.txt says. The test's arguments are
# <build folder> <small engine> <small mod> <architecture>, and it sets $prefix to the unpacked archive.

# shellcheck source=tests/install/game_checks.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../game_checks.sh"

# shellcheck disable=SC2034
build=$1 small_engine=$2 small_mod=$3 architecture=$4
prefix=

read_text() {
    output=$(tr -d '\r' <"$prefix/INSTALL.txt")
}

# follow_text <Jedi Academy|OpenArena> <the mod's folder>. Sets $module to the name that it uploads
# under, and leaves the text in $output.
follow_text() {
    local from to upload
    read_text
    read -r from _ to < <(sed -n "s/^ *$1: *\(.* -> .*\)/\1/p" <<<"$output")
    upload=$(sed -n "s|^ *$1: *\(lib/.*\)|\1|p" <<<"$output" | head -n 1)
    module=${upload##*/}
    [[ $module == "$from" ]] || fail "it renames $from, but uploads $module"
    [[ ! -e $2/$from ]] || mv "$2/$from" "$2/$to"
    cp "$prefix/$upload" "$2/"
}

check_contents() {
    local file
    read_text
    expect '^ +/npc doctor$'
    expect_no 'sv_floodProtect 0|@'
    for file in doc/troupe/docs/guide/install.md \
        troupe/examples/{scenes/oa_dm1.scene,base/AI/coffee.lua} \
        troupe/examples/habits/troupe.lua \
        doc/troupe/copyright/{lua5.4,recastnavigation,libzip,zlib,boost,fmt,spdlog,nlohmann-json,gcc}.txt; do
        [[ -s $prefix/share/$file ]] || fail "it lacks $file"
    done
}

# check_academy <the module's file name> <the root, as the engine spells it> [what runs the engine]...
check_academy() {
    local home="$work/Académie des Jedi"
    mkdir -p "$home/base/troupe/routines/mine/AI"
    echo 'local answer = 6 * 7' >"$home/base/troupe/routines/mine/AI/idle.lua"
    cp "$small_mod" "$home/base/$1"
    follow_text 'Jedi Academy' "$home/base"
    run 0 timeout 120 "${@:3}" "$small_engine" "$2$home" "$1" <<END
$(sed -n 's/^ *set /set /p' <<<"$output")
npc route 1 1 at 0.25 -100 24 say Bonjour
npc scene save first
map
npc scene load first
npc scene save first
npc habits
npc more
npc doctor
END
    expect '^troupe: Troupe [0-9.]+ runs the game .*jampgame.*\.game\.'
    expect '^The mod has started'
    expect 'Loaded scene'
    expect 'idle'
    expect 'Its module: .*jampgame.*\.game\.'
    expect_no 'Internal error'
    run 0 cat "$home"/base/troupe/scenes/first.scene
    expect '^route 1 1 at 0.25 -100 24 .*Bonjour"?$'
    cmp "$home"/base/troupe/scenes/first.scene{,.bak}
}
