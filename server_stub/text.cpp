#include "server_stub/text.hpp"

#include <boost/locale/utf.hpp>

#include <algorithm>

namespace troupe::server_stub {
namespace {

namespace utf = boost::locale::utf;

constexpr std::string_view replacement_character = "\xEF\xBF\xBD";
constexpr std::string_view blanks = " \t";

bool is_control(utf::code_point character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

} // namespace

std::string printable(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    while (!text.empty()) {
        const char* end = text.data();
        const auto character = utf::utf_traits<char>::decode(end, text.data() + text.size());
        const bool valid = character != utf::illegal && character != utf::incomplete;
        const auto length = valid ? static_cast<std::size_t>(end - text.data()) : 1;
        if (character == '\t') {
            result += ' ';
        } else {
            result +=
                valid && !is_control(character) ? text.substr(0, length) : replacement_character;
        }
        text.remove_prefix(length);
    }
    return result;
}

std::string excerpt(std::string_view word) {
    constexpr std::size_t longest = 40;
    return printable(word.substr(0, longest)) + (word.size() > longest ? "..." : "");
}

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return result;
}

std::vector<std::string_view> split_words(std::string_view line) {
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
