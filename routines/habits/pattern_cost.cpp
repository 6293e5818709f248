#include "routines/habits/pattern_cost.hpp"

#include <algorithm>

namespace troupe::routines {
namespace {

/// Of the item that `pattern` begins with: a character, a class such as `%d`, or a set.
std::size_t item_length(std::string_view pattern) {
    if (pattern.front() != '[') {
        return pattern.front() == '%' ? 2 : 1;
    }
    std::size_t end = pattern.starts_with("[^") ? 2 : 1;
    // A `]` that comes first is a member.
    do {
        end += end < pattern.size() && pattern[end] == '%' ? 2U : 1U;
    } while (end < pattern.size() && pattern[end] != ']');
    return end + 1;
}

} // namespace

// The matcher tries each way of sharing out the subject among the start and the items of variable
// length. With k of those, there are at most C(length + k, k).
double pattern_cost(std::size_t subject_length, std::string_view pattern) {
    constexpr double tries_a_step = 8;
    const auto length = static_cast<double>(subject_length);
    double ways = static_cast<double>(pattern.size() + 1) / tries_a_step;
    int variable_items = 0;
    const auto add_variable_item = [&] {
        ++variable_items;
        ways *= (length + variable_items) / variable_items;
    };
    if (!pattern.starts_with('^')) {
        add_variable_item();
    }
    while (!pattern.empty()) {
        const bool balances = pattern.starts_with("%b");
        const bool refers_back =
            pattern.size() > 1 && pattern[0] == '%' && pattern[1] >= '0' && pattern[1] <= '9';
        pattern.remove_prefix(std::min(balances ? 4 : item_length(pattern), pattern.size()));
        if (balances || refers_back || pattern.substr(0, 1).find_first_of("*+-") == 0) {
            add_variable_item();
        } else if (pattern.starts_with('?')) {
            ways *= 2;
        }
    }
    return ways;
}

} // namespace troupe::routines
