#include "stage/wording/phrases.hpp"

#include "base/text.hpp"

namespace troupe::stage {

namespace {

bool is_in_words(char32_t character) {
    if (character < 0x80) {
        return (character >= 'a' && character <= 'z') || (character >= '0' && character <= '9');
    }
    // Not the marks of Latin-1, nor general or East Asian punctuation.
    return character >= 0xC0 && (character < 0x2000 || character > 0x206F) &&
           (character < 0x3000 || character > 0x303F);
}

} // namespace

std::string as_heard(std::string_view line) {
    const std::string plain = plain_name(line);
    std::string heard = " ";
    for (std::string_view rest = plain; !rest.empty();) {
        const std::string_view before = rest;
        if (is_in_words(take_character(rest).value_or(' '))) {
            heard.append(before.substr(0, before.size() - rest.size()));
        } else if (!heard.ends_with(' ')) {
            heard.push_back(' ');
        }
    }
    return heard.ends_with(' ') ? heard : heard + ' ';
}

std::vector<std::string> phrases_in(std::string_view list) {
    std::vector<std::string> phrases;
    for (; !list.empty(); skip_past(list, ",")) {
        if (std::string phrase = as_heard(list.substr(0, list.find(','))); phrase != " ") {
            phrases.push_back(std::move(phrase));
        }
    }
    return phrases;
}

} // namespace troupe::stage
