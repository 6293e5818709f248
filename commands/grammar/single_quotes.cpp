#include "commands/grammar/single_quotes.hpp"

#include <algorithm>
#include <cstdint>

namespace troupe::commands {
namespace {

enum class Mark : std::uint8_t { none, opens, closes_inner, closes, other_text };

bool is_among(char character, std::string_view characters) {
    return characters.find(character) != std::string_view::npos;
}

Mark mark_at(std::string_view words, std::size_t index) {
    const char before = words[index - 1];
    const char after = index + 1 < words.size() ? words[index + 1] : ' ';
    if (words[index] != '\'') {
        const bool begins = is_among(words[index], "\"#") || words.substr(index).starts_with("//");
        return begins && is_among(before, " \t") ? Mark::other_text : Mark::none;
    }
    if (is_among(after, " \t")) {
        return Mark::closes;
    }
    if (is_among(before, " \t(=<>")) {
        return Mark::opens;
    }
    return is_among(after, "').,!?:") ? Mark::closes_inner : Mark::none;
}

} // namespace

std::string_view single_quoted_start(std::string_view words) {
    if (!words.starts_with('\'')) {
        return {};
    }
    std::size_t first_end = 0;
    std::size_t balanced_end = 0;
    int depth = 1;
    for (std::size_t index = 1; index < words.size(); ++index) {
        const Mark mark = mark_at(words, index);
        // Until another text begins, a later quote shows this one to be that of `the boys' room`.
        if (balanced_end != 0 && (mark == Mark::opens || mark == Mark::other_text)) {
            break;
        }
        if (mark == Mark::opens) {
            ++depth;
        } else if (mark == Mark::closes_inner) {
            depth = std::max(depth - 1, 1);
        } else if (mark == Mark::closes) {
            first_end = first_end != 0 ? first_end : index + 1;
            balanced_end = --depth <= 0 ? index + 1 : 0;
        }
    }
    // In `'Get 'em'` what seemed to open is an apostrophe.
    return words.substr(0, balanced_end != 0 ? balanced_end : first_end);
}

} // namespace troupe::commands
