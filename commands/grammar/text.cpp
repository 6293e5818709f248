#include "commands/grammar/text.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace troupe::commands {
namespace {

/// Insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`.
std::size_t slips_between(std::string_view a, std::string_view b) {
    std::vector<std::size_t> before_last(b.size() + 1);
    std::vector<std::size_t> last(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        before_last.swap(last);
        last.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
            row[j] = std::min({replaced, last[j] + 1, row[j - 1] + 1});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], before_last[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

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
