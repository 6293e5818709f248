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
