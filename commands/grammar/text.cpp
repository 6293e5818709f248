#include "commands/grammar/text.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace troupe::commands {

std::optional<std::string_view> closest_word(std::string_view word,
                                             std::span<const std::string_view> candidates,
                                             std::size_t most_slips) {
    // A hint is not worth a slow frame. This counts pairs of letters, and is about a millisecond.
    std::size_t budget = 200'000;
    const std::string typed = lower_case(word);
    std::optional<std::string_view> closest;
    std::size_t fewest = (typed.size() <= 4 ? 1 : most_slips) + 1;
    for (const std::string_view candidate : candidates) {
        const std::size_t cost = (typed.size() + 4) * (candidate.size() + 4);
        if (typed.size() >= candidate.size() + fewest ||
            candidate.size() >= typed.size() + fewest || cost > budget) {
            continue;
        }
        budget -= cost;
        const std::size_t slips = slips_between(typed, lower_case(candidate));
        if (slips < fewest && slips < typed.size()) {
            fewest = slips;
            closest = candidate;
        }
    }
    return closest;
}

} // namespace troupe::commands
