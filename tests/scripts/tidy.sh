#!/usr/bin/env bash
# Which files clang-tidy is run on, in a made-up project.
# shellcheck source=tests/scripts/support.sh
source "$(dirname -- "$0")/support.sh"

export XDG_CACHE_HOME=$work/cache

# tidy <exit status> <compiler flag> [argument]...
tidy() {
    local entry='{"directory": "%s", "file": "%s/%s", "command": "c++ %s -c \\"%s/%s\\""}'
    mkdir -p build
    # shellcheck disable=SC2059
    printf "[$entry, $entry]" "$PWD" "$PWD" user.cpp "$2" "$PWD" user.cpp \
        "$PWD" "$PWD" other.cpp "$2" "$PWD" other.cpp >build/compile_commands.json
    run "$1" python3 "$root/scripts/lib/tidy.py" --build build "${@:3}" ./*pp
}

git init --quiet project
cd project
cp "$root/.clang-tidy" .
echo 'int shared();' >shared.hpp
echo '#include "shared.hpp"' >user.cpp
echo 'int other();' >other.cpp
commit_all "Start"

tidy 0 -DONE --minutes 0
expect '^left out .*: user.cpp$'
tidy 0 -DONE
expect '0 unaffected, 2 passed, 0 failed, 0 left out'

git clone --quiet . ../clone
cd ../clone
tidy 0 -DONE
expect '2 unaffected, 0 passed'
tidy 0 -DTWO
expect '0 unaffected, 2 passed'
echo '# Changed.' >>.clang-tidy
tidy 0 -DONE
expect '0 unaffected, 2 passed'

# A fault in a header is found through its user, and is found again.
echo 'int BadName();' >>shared.hpp
for _ in first second; do
    tidy 1 -DONE
    expect "shared.hpp:2:.*'BadName'"
    expect '1 unaffected, 0 passed, 1 failed'
done

echo 'int shared();' >shared.hpp
touch stray.cpp
tidy 1 -DONE
expect '^stray.cpp: no target'
