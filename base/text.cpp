#include "base/text.hpp"

#include <boost/locale/utf.hpp>

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <vector>

namespace troupe {

namespace utf = boost::locale::utf;

std::optional<char32_t> take_character(std::string_view& text) {
    const char* next = text.data();
    const utf::code_point point = utf::utf_traits<char>::decode(next, text.data() + text.size());
    const bool valid = point != utf::illegal && point != utf::incomplete;
    text.remove_prefix(valid ? static_cast<std::size_t>(next - text.data()) : 1);
    return valid ? std::optional<char32_t>{point} : std::nullopt;
}

bool is_control(char32_t character) {
    return character < 0x20 || (character >= 0x7f && character < 0xa0);
}

std::string lower_case(std::string_view text) {
    std::string lowered{text};
    for (char& character : lowered) {
        if (character >= 'A' && character <= 'Z') {
            character = static_cast<char>(character - 'A' + 'a');
        }
    }
    return lowered;
}

std::string fold_case(std::string_view text) {
    struct Capitals {
        char32_t first;
        char32_t last;
        char32_t to_small;
    };
    static constexpr std::array<Capitals, 6> all{{{'A', 'Z', 32},
                                                  {0xC0, 0xD6, 32},
                                                  {0xD8, 0xDE, 32},
                                                  {0x391, 0x3A9, 32},
                                                  {0x400, 0x40F, 80},
                                                  {0x410, 0x42F, 32}}};
    std::string folded;
    while (!text.empty()) {
        const char32_t character = take_character(text).value_or('?');
        const auto* capitals = std::ranges::find_if(all, [&](const Capitals& each) {
            return each.first <= character && character <= each.last;
        });
        utf::utf_traits<char>::encode(character + (capitals != all.end() ? capitals->to_small : 0),
                                      std::back_inserter(folded));
    }
    return folded;
}

std::string without_colours(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const bool colour = text.size() > 1 && text[0] == '^' && text[1] >= '0' && text[1] <= '9';
        if (!colour) {
            plain.push_back(text.front());
        }
        text.remove_prefix(colour ? 2 : 1);
    }
    return plain;
}

std::string shown_name(std::string_view name) {
    std::string shown;
    // Taking one colour out of `^^11` must not leave another.
    for (const char character : name) {
        const bool ends_colour = shown.ends_with('^') && character >= '0' && character <= '9';
        ends_colour ? shown.pop_back() : shown.push_back(character);
    }
    return shown;
}

std::string plain_name(std::string_view name) {
    return fold_case(shown_name(name));
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        if (!take_character(text)) {
            return false;
        }
    }
    return true;
}

bool has_control_character(std::string_view text) {
    while (!text.empty()) {
        if (is_control(take_character(text).value_or('?'))) {
            return true;
        }
    }
    return false;
}

bool is_name_character(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9') || character == '_' || character == '-';
}

void skip_past(std::string_view& text, std::string_view end) {
    text.remove_prefix(std::min(text.find(end), text.size()));
    text.remove_prefix(std::min(end.size(), text.size()));
}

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

std::string printable(std::string_view text, std::size_t most) {
    constexpr std::string_view cut = "...";
    const std::size_t room = text.size() <= most ? most : most - cut.size();
    std::string shown;
    while (!text.empty()) {
        const std::string_view from = text;
        const auto character = take_character(text);
        const std::string_view bytes =
            character && !is_control(*character) ? from.substr(0, from.size() - text.size()) : "?";
        if (shown.size() + bytes.size() > room) {
            return shown.append(cut);
        }
        shown.append(bytes);
    }
    return shown;
}

} // namespace troupe
