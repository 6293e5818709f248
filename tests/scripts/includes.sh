#!/usr/bin/env bash
# The check of includes, on a made-up tree.
# shellcheck source=tests/scripts/support.sh
source "$(dirname -- "$0")/support.sh"

mkdir -p routes commands plugin/include/troupe server_stub elsewhere
touch routes/route.hpp commands/verb.hpp plugin/instance.hpp plugin/include/troupe/troupe.h

# including <exit status> <file> <what it includes>
including() {
    printf '// A comment.\n#include %s\n' "$3" >"$2"
    run "$1" python3 "$root/scripts/lib/check_includes.py" "$2"
}

including 0 routes/a.cpp '<vector>'
including 0 routes/a.cpp '"routes/route.hpp"'
including 0 commands/a.cpp '"routes/route.hpp"'
including 0 commands/a.cpp '<fmt/format.h>'
including 0 server_stub/a.cpp '<troupe/troupe.h>'
including 0 server_stub/a.cpp '"plugin/include/troupe/troupe.h"'

including 1 routes/a.cpp '"commands/verb.hpp"'
expect '^routes/a.cpp:2: routes may not use commands'
including 1 routes/a.cpp '"../commands/verb.hpp"'
expect 'routes may not use commands'
including 1 routes/a.cpp '<fmt/format.h>'
expect 'routes may not use other libraries'
including 1 commands/a.cpp '<troupe/troupe.h>'
expect 'commands may not use plugin/include'
including 1 server_stub/a.cpp '<plugin/instance.hpp>'
expect 'server_stub may not use plugin '
including 1 elsewhere/a.cpp '<vector>'
expect 'its folder is not in the table'

# holding <exit status> <file> <its one line>
holding() {
    mkdir -p "${2%/*}"
    echo "$3" >"$2"
    run "$1" python3 "$root/scripts/lib/check_includes.py" "$2"
}

holding 0 plugin/idtech3/platform/a.cpp '#ifdef _WIN32'
holding 0 plugin/idtech3/abi/a.hpp '#if defined(__i386__)'
holding 0 plugin/include/troupe/a.h '#ifndef TROUPE_A_H'
holding 0 plugin/include/troupe/a.h '#ifdef __cplusplus'
holding 1 plugin/include/troupe/a.h '#ifdef _WIN32'
holding 1 plugin/idtech3/a.cpp '#ifndef _WIN32'
holding 1 routes/a.cpp '  #  if 0'
expect '^routes/a.cpp:1: only plugin/idtech3/platform/ and plugin/idtech3/abi/ may have #if$'
