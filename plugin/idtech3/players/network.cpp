#include "plugin/idtech3/players/network.hpp"

#include "plugin/idtech3/platform/system.hpp"

namespace troupe::idtech3 {

std::string network_of(std::string_view address) {
    if (!address.starts_with('[')) {
        return std::string{address.substr(0, address.find(':'))};
    }
    const std::string host{address.substr(1, address.find_first_of("%]") - 1)};
    const auto bytes = ipv6_bytes(host);
    return bytes ? std::string(bytes->data(), 8) : host;
}

} // namespace troupe::idtech3
