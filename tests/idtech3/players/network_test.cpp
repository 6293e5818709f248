#include "plugin/idtech3/players/network.hpp"

#include "tests/support/catch.hpp"

namespace troupe::idtech3 {

TEST_CASE("A network is all that one client can call itself, and nobody else") {
    const auto [one, other, is_same] = GENERATE(table<std::string, std::string, bool>({
        {"192.0.2.1:27960", "192.0.2.1:1234", true},
        {"192.0.2.1:27960", "192.0.2.1", true},
        {"192.0.2.1:27960", "192.0.2.10:27960", false},
        {"[2001:db8:0:1::1]:27960", "[2001:db8:0:1:aaaa:bbbb:cccc:dddd]:1234", true},
        {"[2001:db8::1]:27960", "[2001:db8:0:1::1]:27960", false},
        {"[fe80::1%eth0]:27960", "[fe80::2%eth0]:27960", true},
        {"localhost", "", false},
        {"[", "[]:27960", true},
    }));
    CAPTURE(one, other);
    CHECK((network_of(one) == network_of(other)) == is_same);
}

} // namespace troupe::idtech3
