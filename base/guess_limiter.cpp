#include "base/guess_limiter.hpp"

#include <algorithm>

namespace troupe {
namespace {

using namespace std::chrono_literals;

constexpr int free_misses = 3;
constexpr std::size_t most_networks = 4096;

} // namespace

GuessLimiter::Time GuessLimiter::wait_left(const std::string& network, Time now) const {
    const auto found = by_network_.find(network);
    if (found == by_network_.end() || found->second.count < free_misses) {
        return {};
    }
    const int doublings = std::min(found->second.count - free_misses, 6);
    const Time wait = std::min<Time>(5s * (1 << doublings), 5min);
    return std::max(found->second.latest + wait - now, Time{});
}

void GuessLimiter::note_miss(const std::string& network, Time now) {
    std::erase_if(by_network_, [&](const auto& entry) { return now - entry.second.latest >= 1h; });
    if (by_network_.size() >= most_networks && !by_network_.contains(network)) {
        by_network_.erase(std::ranges::min_element(
            by_network_, {}, [](const auto& entry) { return entry.second.latest; }));
    }
    Misses& misses = by_network_[network];
    ++misses.count;
    misses.latest = now;
}

} // namespace troupe
