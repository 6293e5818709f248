#!/usr/bin/env bash
# Installing missing packages, against stand-ins for apt, dpkg, dpkg-query, id and sudo.
# shellcheck source=tests/scripts/support.sh
source "$(dirname -- "$0")/support.sh"

mkdir bin
stand_in() {
    printf '#!/bin/bash\n%s\n' "$(cat)" >"bin/$1"
    chmod +x "bin/$1"
}
stand_in id <<'END'
echo "$USER_ID"
END
stand_in sudo <<'END'
echo -n "sudo " && "$@"
END
stand_in dpkg-query <<'END'
sed -n "s/^${*: -1} /installed /p" installed | grep .
END
stand_in dpkg <<'END'
[[ $1 == --add-architecture ]] || exec /usr/bin/dpkg "$@"
echo "dpkg $*"
END
stand_in apt-cache <<'END'
sed -n "s/^$2 /  Candidate: /p" offered
END
stand_in apt-get <<'END'
[[ $1 == --simulate ]] && exec cat removals
echo "apt-get ($DEBIAN_FRONTEND) $*"
END

# install_as <user id> <exit status> <requirement>...
install_as() {
    # shellcheck disable=SC2016
    run "$2" env USER_ID="$1" PATH="$work/bin:$PATH" bash -euo pipefail \
        -c 'source "$0" && install_missing "$@"' "$root/scripts/lib/packages.sh" "${@:3}"
}
boost='libboost-dev>=1.81|libboost1.81-dev'

# Debian 12, with its default Boost.
printf '%s\n' 'git 1:2.39' 'libboost-dev 1.74.0.3' >installed
printf '%s\n' 'mold 1.10' 'libboost-dev 1.74.0.3' 'libboost1.81-dev 1.81.0' 'gone (none)' >offered
echo 'Remv libboost1.74-dev [1.74.0]' >removals

install_as 1000 0 git
[[ -z $output ]] || fail "nothing was missing, but something was done"

install_as 0 0 git mold "$boost"
expect '^Installing: mold libboost1.81-dev$'
expect 'will remove them: libboost1.74-dev$'
[[ $output == *' update'*' install '* ]] || fail "the lists were not updated first"
expect '^apt-get \(noninteractive\).* --yes .* install .*mold libboost1.81-dev$'

install_as 1000 0 mold
expect '^sudo apt-get .* update$'
expect '^sudo apt-get .* install .*mold$'

install_as 0 1 mold gone
expect "no package for 'gone'"
expect_no ' install '

# Installing the game's server also starts one.
expect_no 'systemctl'
echo 'openarena-server 0.8.8' >offered
install_as 0 0 openarena-server
expect 'systemctl disable --now openarena-server$'

# A 32-bit package is offered only once dpkg knows its architecture.
expect_no 'add-architecture'
echo 'wine32:i386 8.0' >offered
install_as 1000 0 wine32:i386
[[ $output == *'sudo dpkg --add-architecture i386'*' update'* ]] || fail "i386 was not added first"

# A newer system.
echo 'libboost-dev 1.83.0.2' >offered
: >removals
install_as 0 0 "$boost"
expect '^Installing: libboost-dev$'
expect_no 'remove'
