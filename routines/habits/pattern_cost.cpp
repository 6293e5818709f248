#include "routines/habits/pattern_cost.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <locale>
#include <vector>

namespace troupe::routines {
namespace {

/// The bytes that one item of a pattern can match. Where in doubt, it has too many.
using Bytes = std::bitset<256>;

/// For the letter after a `%`. What the server's locale makes of bytes beyond ASCII is unknown.
Bytes class_of(char letter) {
    using Kind = std::ctype_base;
    constexpr std::string_view letters = "acdglpsuwxACDGLPSUWX";
    constexpr std::array kinds{Kind::alpha, Kind::cntrl, Kind::digit, Kind::graph, Kind::lower,
                               Kind::punct, Kind::space, Kind::upper, Kind::alnum, Kind::xdigit};
    const std::size_t found = letters.find(letter);
    if (found == std::string_view::npos) {
        return letter == 'z' || letter == 'Z' ? ~Bytes{}
                                              : Bytes{}.set(static_cast<unsigned char>(letter));
    }
    Bytes bytes = ~Bytes{};
    for (std::size_t byte = 0; byte < 128; ++byte) {
        const bool is_of_kind =
            (std::ctype<char>::classic_table()[byte] & kinds.at(found % kinds.size())) != 0;
        bytes[byte] = is_of_kind == (found < kinds.size());
    }
    return bytes;
}

char take(std::string_view& pattern) {
    const char first = pattern.empty() ? '\0' : pattern.front();
    pattern.remove_prefix(pattern.empty() ? 0 : 1);
    return first;
}

/// After its `[`. A `]` that comes first is a member.
Bytes take_set(std::string_view& pattern) {
    const bool negated = pattern.starts_with('^') && take(pattern) == '^';
    Bytes bytes;
    do {
        const auto first = static_cast<unsigned char>(take(pattern));
        if (first == '%') {
            bytes |= class_of(take(pattern));
        } else if (pattern.size() > 1 && pattern[0] == '-' && pattern[1] != ']') {
            take(pattern);
            for (int last = static_cast<unsigned char>(take(pattern)); last >= first; --last) {
                bytes.set(static_cast<std::size_t>(last));
            }
        } else {
            bytes.set(first);
        }
    } while (!pattern.empty() && !pattern.starts_with(']'));
    take(pattern);
    // A negated `%z` or a doubtful byte must not make it too few.
    return negated ? (bytes.all() ? bytes : ~bytes | ~Bytes{} << 128) : bytes;
}

struct Item {
    Bytes bytes;
    bool repeats = false;
    bool optional = false;
};

Item take_item(std::string_view& pattern) {
    const char first = take(pattern);
    if (first == '(' || first == ')' || (first == '$' && pattern.empty())) {
        return {.optional = true};
    }
    const char escaped = first == '%' ? take(pattern) : '\0';
    if (escaped == 'f') {
        take(pattern);
        take_set(pattern);
        return {.optional = true};
    }
    if (escaped == 'b' || (escaped >= '0' && escaped <= '9')) {
        pattern.remove_prefix(std::min<std::size_t>(escaped == 'b' ? 2 : 0, pattern.size()));
        return {~Bytes{}, true, true};
    }
    const Bytes bytes = first == '%'   ? class_of(escaped)
                        : first == '[' ? take_set(pattern)
                        : first == '.' ? ~Bytes{}
                                       : Bytes{}.set(static_cast<unsigned char>(first));
    const char amount = pattern.substr(0, 1).find_first_of("*+-?") == 0 ? take(pattern) : '\0';
    return {bytes, amount != '\0' && amount != '?', amount != '\0' && amount != '+'};
}

} // namespace

// It counts, item by item, the ways in which the matcher can come to each place of the subject.
double pattern_cost(std::string_view subject, std::string_view pattern) {
    constexpr double tries_a_step = 4;
    constexpr double beyond_any_limit = 1e6;
    const bool anchored = pattern.starts_with('^') && take(pattern) == '^';
    std::vector<double> ways(subject.size() + 1, anchored ? 0 : 1);
    ways.front() = 1;
    double tries = 0;
    while (!pattern.empty() && tries < beyond_any_limit) {
        const std::size_t length = pattern.size();
        const Item item = take_item(pattern);
        double before = 0; // The ways that came to the place before, with the item still to match.
        double matching = 0; // Those that have matched it up to here.
        double work = 0;
        for (std::size_t place = 0; place < ways.size(); ++place) {
            const bool fits =
                place > 0 && item.bytes[static_cast<unsigned char>(subject[place - 1])];
            matching = fits ? before + (item.repeats ? matching : 0) : 0;
            before = ways[place];
            ways[place] = matching + (item.optional ? before : 0);
            work += 1 + before + matching;
        }
        // A long set is read through for each try.
        tries += (work + 100) * (1 + static_cast<double>(length - pattern.size()) / 8);
    }
    return tries / tries_a_step;
}

} // namespace troupe::routines
