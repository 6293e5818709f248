#include "plugin/idtech3/players/guess_limiter.hpp"

#include "plugin/idtech3/platform/system.hpp"

#include <algorithm>

namespace troupe::idtech3 {
namespace {

using namespace std::chrono_literals;

constexpr int free_misses = 3;
constexpr std::size_t most_networks = 4096;

/// What a client cannot change at will: not its port, nor the second half of an IPv6 address.
std::string network_of(std::string_view address) {
    if (!address.starts_with('[')) {
        return std::string{address.substr(0, address.find(':'))};
    }
    const std::string host{address.substr(1, address.find_first_of("%]") - 1)};
    const auto bytes = ipv6_bytes(host);
    return bytes ? std::string(bytes->data(), 8) : host;
}

} // namespace

GuessLimiter::Time GuessLimiter::wait_left(std::string_view address, Time now) const {
    const auto found = by_network_.find(network_of(address));
    if (found == by_network_.end() || found->second.count < free_misses) {
        return {};
    }
    const int doublings = std::min(found->second.count - free_misses, 6);
    const Time wait = std::min<Time>(5s * (1 << doublings), 5min);
    return std::max(found->second.latest + wait - now, Time{});
}

void GuessLimiter::note_miss(std::string_view address, Time now) {
    std::erase_if(by_network_, [&](const auto& entry) { return now - entry.second.latest >= 1h; });
    if (by_network_.size() >= most_networks) {
        by_network_.erase(std::ranges::min_element(
            by_network_, {}, [](const auto& entry) { return entry.second.latest; }));
    }
    Misses& misses = by_network_[network_of(address)];
    ++misses.count;
    misses.latest = now;
}

} // namespace troupe::idtech3
