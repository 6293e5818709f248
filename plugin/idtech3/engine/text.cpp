#include "plugin/idtech3/engine/text.hpp"

#include <boost/locale/utf.hpp>

#include <algorithm>
#include <charconv>

namespace troupe::idtech3 {
namespace {

namespace utf = boost::locale::utf;

bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

bool starts_with_colour(std::string_view text) {
    return text.size() > 1 && text[0] == '^' && is_digit(text[1]);
}

void append_utf8(std::string& text, char32_t character) {
    utf::utf_traits<char>::encode(character, std::back_inserter(text));
}

std::string nearest_ascii(char32_t character) {
    constexpr std::string_view latin =
        "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty";
    static_assert(latin.size() == 64);
    if (character == U'ß') {
        return "ss";
    }
    if (character >= 0xC0 && character <= 0xFF) {
        return {latin[character - 0xC0]};
    }
    if (std::u32string_view{U"\"‘’‚“”„«»"}.find(character) != std::u32string_view::npos) {
        return "'";
    }
    if (character == U'–' || character == U'—') {
        return "-";
    }
    if (character == U'…') {
        return "...";
    }
    if (character == 0xA0) {
        return " ";
    }
    return {character >= ' ' && character <= '~' ? static_cast<char>(character) : '?'};
}

std::string_view take_field(std::string_view& info) {
    info.remove_prefix(info.starts_with('\\') ? 1 : 0);
    const std::string_view field = info.substr(0, info.find('\\'));
    info.remove_prefix(field.size());
    return field;
}

} // namespace

bool is_plain_word(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_name_character);
}

bool is_listed(std::string_view word, std::string_view list) {
    std::string spaced = ' ' + lower_case(list) + ' ';
    std::ranges::replace(spaced, ',', ' ');
    return is_plain_word(word) && spaced.find(' ' + lower_case(word) + ' ') != std::string::npos;
}

int leading_number(std::string_view text, int otherwise) {
    std::from_chars(text.data(), text.data() + text.size(), otherwise);
    return otherwise;
}

void copy_text(std::string_view text, char* buffer, std::size_t size) {
    buffer[text.copy(buffer, size - 1)] = '\0';
}

std::string from_engine(std::string_view bytes) {
    if (is_utf8(bytes)) {
        return std::string{bytes};
    }
    std::string text;
    for (const char byte : bytes) {
        append_utf8(text, static_cast<unsigned char>(byte));
    }
    return text;
}

std::string as_latin1(std::string_view text) {
    std::string bytes;
    for (const char* next = text.begin(); next != text.end();) {
        const char32_t character = utf::utf_traits<char>::decode(next, text.end());
        bytes += character <= 0xFF ? static_cast<char>(character) : '?';
    }
    return bytes;
}

std::string for_screen(std::string_view text, const GameSpec& spec) {
    std::string shown;
    for (const char* next = text.begin(); next != text.end();) {
        if (starts_with_colour({next, text.end()})) {
            shown += {'^', spec.colours[static_cast<std::size_t>(next[1] - '0')]};
            next += 2;
        } else if (const char32_t character = utf::utf_traits<char>::decode(next, text.end());
                   spec.shows_accents && character > 0xA0 && character <= 0xFF) {
            append_utf8(shown, character);
        } else {
            shown += nearest_ascii(character);
        }
        if (!spec.reference_mark.empty() && shown.ends_with(spec.reference_mark)) {
            shown.insert(shown.end() - 1, ' ');
        }
    }
    return shown;
}

std::string for_client(std::string_view text, const GameSpec& spec) {
    return as_latin1(for_screen(text, spec));
}

std::string for_info_string(std::string_view text, const GameSpec& spec) {
    std::string value = for_client(text, spec);
    std::ranges::replace(value, '\\', '/');
    std::ranges::replace(value, ';', ',');
    std::ranges::replace(value, '%', '.');
    return value;
}

std::vector<std::string> wrapped(std::string_view text, std::size_t width) {
    std::vector<std::string> pieces;
    std::string colour;
    while (colour.size() + text.size() > width) {
        const std::size_t room = width - colour.size();
        const std::size_t space = text.rfind(' ', room);
        const bool at_space = space != std::string_view::npos && space > room / 2;
        const std::size_t cut = at_space ? space : room - (text[room - 1] == '^' ? 1 : 0);
        pieces.push_back(colour + std::string{text.substr(0, cut)});
        for (std::size_t index = 0; index < cut; ++index) {
            colour = starts_with_colour(text.substr(index)) ? text.substr(index, 2) : colour;
        }
        text.remove_prefix(cut + (at_space ? 1 : 0));
    }
    pieces.push_back(colour.append(text));
    return pieces;
}

std::string info_value(std::string_view info, std::string_view key) {
    while (!info.empty()) {
        const bool found = lower_case(take_field(info)) == key;
        const std::string_view value = take_field(info);
        if (found) {
            return std::string{value};
        }
    }
    return {};
}

} // namespace troupe::idtech3
