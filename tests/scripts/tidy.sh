#!/usr/bin/env bash
# What clang-tidy is run on and what it finds, in a made-up project that is compiled by folder.
# shellcheck source=tests/scripts/support.sh
source "$(dirname -- "$0")/support.sh"

export XDG_CACHE_HOME=$work/cache

# configure <compiler flag>
configure() {
    run 0 cmake -S . -B build -G Ninja "-DCMAKE_CXX_FLAGS=$1"
}

# tidy <exit status>
tidy() {
    run "$1" python3 "$root/scripts/lib/tidy.py" --build build {part,other}/*pp
}

git init --quiet project
cd project
cp "$root/.clang-tidy" "$root/cmake/compiler.cmake" .
write ./CMakeLists.txt 'cmake_minimum_required(VERSION 3.25)' 'project(Made LANGUAGES CXX)' \
    'include(compiler.cmake)' 'add_library(made part/a.cpp part/b.cpp part/c.cpp other/d.cpp)' \
    'troupe_compile_by_folder(made)'
write part/shared.hpp '#pragma once' 'namespace far {' 'int shared();' '}' 'void reset(int* count);'
write part/a.cpp '#include "shared.hpp"' 'using far::shared;' \
    'int first() { int count = shared(); reset(&count); return count; }'
write part/b.cpp '#include "shared.hpp"'
write part/c.cpp '#include "shared.hpp"' 'int last() { return far::shared(); }'
write other/.clang-tidy 'InheritParentConfig: true' 'Checks: -readability-identifier-naming'
write other/d.cpp 'int AllowedHere();'
git add --all
git -c user.name=test -c user.email=test@localhost -c commit.gpgSign=false commit -qm Start

configure -DONE
tidy 0
expect '0 units unaffected, 2 passed, 0 failed'

git clone --quiet . ../clone
cd ../clone
configure -DTWO
tidy 0
expect '0 units unaffected, 2 passed'
configure -DONE
tidy 0
expect '2 units unaffected, 0 passed'
echo '# Changed.' >>.clang-tidy
tidy 0
expect '0 units unaffected, 2 passed'

# planted <file> <its last line> <what is said about that line>
planted() {
    echo "$2" >>"$1"
    tidy 1
    expect "(^|/clone/)$1:$(wc -l <"$1"):.*$3"
    expect '1 units unaffected'
    git checkout --quiet "$1"
}

# A failure is not kept, so the second run finds it again.
planted part/shared.hpp 'int BadName();' "'BadName'"
planted part/shared.hpp 'int BadName();' "'BadName'"
for source in part/{a,b,c}.cpp; do
    planted "$source" 'int BadName();' "'BadName'"
done

# These are looked for in the main file only.
planted part/b.cpp 'int read() { int* none = nullptr; return *none; }' core.NullDereference
planted part/b.cpp 'namespace near = far;' misc-unused-alias-decls
planted part/b.cpp 'namespace near { int x(); } using near::x;' misc-unused-using-decls
planted part/b.cpp '#include <stdlib.h>' modernize-deprecated-headers
planted part/b.cpp '#include "shared.hpp"' readability-duplicate-include

# The unit's other sources must not hide these.
planted part/b.cpp 'using far::shared;' "does not use 'shared'"
expect_no misc-unused-using-decls
planted part/b.cpp 'void reset(int* count) { if (count == nullptr) *count = 0; }' core.NullDereference
planted part/b.cpp 'int second() { return first(); }' "undeclared identifier 'first'"

touch part/stray.cpp
tidy 1
expect '^part/stray.cpp: no target'
