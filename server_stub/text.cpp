#include "server_stub/text.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace troupe::server_stub {

std::string for_terminal(std::string_view text) {
    constexpr std::string_view replacement_character = "\xEF\xBF\xBD";
    std::string shown;
    while (!text.empty()) {
        const std::string_view from = text;
        const auto character = take_character(text);
        if (character && !is_control(*character)) {
            shown += from.substr(0, from.size() - text.size());
        } else {
            shown += character == U'\t' ? " " : replacement_character;
        }
    }
    return shown;
}

std::string excerpt(std::string_view word) {
    constexpr std::size_t longest = 40;
    return for_terminal(word.substr(0, longest)) + (word.size() > longest ? "..." : "");
}

std::vector<std::string_view> split_words(std::string_view line) {
    constexpr std::string_view blanks = " \t";
    std::vector<std::string_view> words;
    auto start = line.find_first_not_of(blanks);
    while (start != std::string_view::npos) {
        const std::size_t quote = line[start] == '"' ? 1 : 0;
        start += quote;
        const auto end =
            std::min(line.find_first_of(quote != 0 ? "\"" : blanks, start), line.size());
        words.push_back(line.substr(start, end - start));
        start = line.find_first_not_of(blanks, end + quote);
    }
    return words;
}

} // namespace troupe::server_stub
