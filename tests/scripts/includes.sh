#!/usr/bin/env bash
# The check of includes, on a made-up tree.
# shellcheck source=tests/scripts/support.sh
source "$(dirname -- "$0")/support.sh"

git init --quiet

# holding <exit status> <file> <line>... The file is there for this one check.
holding() {
    write "${@:2}"
    run "$1" python3 "$root/scripts/lib/check_includes.py"
    rm "$2"
}

# including <exit status> <file> <what it includes>
including() {
    holding "$1" "$2" '// A comment.' "#include $3"
}

for header in base/text.hpp routes/route.hpp stage/scene.hpp commands/verb.hpp web/site.hpp \
    plugin/instance.hpp plugin/include/troupe/troupe.h navigation/mesh.hpp; do
    write "$header"
done

including 0 base/a.cpp '<fmt/format.h>'
including 0 routes/a.cpp '<vector>'
including 0 routes/a.cpp '"routes/route.hpp"'
including 0 commands/a.cpp '"stage/scene.hpp"'
including 0 commands/a.cpp '"base/text.hpp"'
including 0 commands/a.cpp '<fmt/format.h>'

including 1 routes/a.cpp '"commands/verb.hpp"'
expect '^routes/a.cpp:2: routes may not use commands'
including 1 stage/a.cpp '"../commands/verb.hpp"'
expect 'stage may not use commands'
including 1 routes/a.cpp '<fmt/format.h>'
expect 'routes may not use other libraries'
including 1 commands/a.cpp '<troupe/troupe.h>'
expect 'commands may not use plugin/include'
including 1 navigation/a.cpp '"web/site.hpp"'
expect 'navigation may not use web'
including 1 elsewhere/a.cpp '<vector>'
expect 'its folder is not in the table'

for host in server_stub plugin/idtech3 web; do
    for header in troupe/troupe.h plugin/include/troupe/troupe.h base/text.hpp navigation/mesh.hpp \
        web/site.hpp; do
        including 0 "$host/a.cpp" "<$header>"
    done
    for header in plugin/instance.hpp stage/scene.hpp routes/route.hpp; do
        including 1 "$host/a.cpp" "<$header>"
        expect "$host may not use ${header%/*} "
    done
done

write commands/nouns/npc.hpp '#include "commands/reply/page.hpp"' '#include "commands/verb.hpp"'
write commands/reply/page.hpp '#include "commands/grammar/word.hpp"'
write commands/grammar/word.hpp
including 0 commands/nouns/a.cpp '"commands/grammar/word.hpp"'
including 1 commands/grammar/a.cpp '"commands/reply/page.hpp"'
expect 'include each other: .*commands/grammar -> commands/reply'
including 1 commands/a.cpp '"nouns/npc.hpp"'
expect 'include each other: .*commands -> commands/nouns'
including 1 commands/grammar/a.cpp '"commands/nouns/npc.hpp"'
expect 'include each other: (commands/[a-z]+ -> ){3}commands/[a-z]+$'
expect '^    commands/grammar/a.cpp:2: includes commands/nouns/npc.hpp$'
expect '^    commands/nouns/npc.hpp:1: includes commands/reply/page.hpp$'
expect '^    commands/reply/page.hpp:1: includes commands/grammar/word.hpp$'

holding 0 plugin/idtech3/platform/a.cpp '#ifdef _WIN32'
holding 0 plugin/idtech3/abi/a.hpp '#if defined(__i386__)'
holding 0 plugin/include/troupe/a.h '#ifndef TROUPE_A_H'
holding 0 plugin/include/troupe/a.h '#ifdef __cplusplus'
holding 1 plugin/include/troupe/a.h '#ifdef _WIN32'
holding 1 plugin/idtech3/a.cpp '#ifndef _WIN32'
holding 1 routes/a.cpp '  #  if 0'
expect '^routes/a.cpp:1: only plugin/idtech3/platform/ and plugin/idtech3/abi/ may have #if$'
