#include "scene_io/disk/encoding.hpp"

#include "base/text.hpp"

#include <boost/endian/conversion.hpp>
#include <boost/locale/encoding_utf.hpp>

#include <algorithm>
#include <cstring>

// iconv and the compiled part of Boost.Locale load modules that rented servers may lack.
namespace troupe::scene_io {
namespace {

using boost::locale::conv::utf_to_utf;

/// No text has it, so a damaged character makes a bad line, where leaving it out makes a wrong one.
constexpr char16_t damaged_unit = u'\0';

void mark_lone_surrogates(std::u16string& units) {
    using Utf16 = boost::locale::utf::utf_traits<char16_t>;
    for (auto unit = units.begin(); unit != units.end();) {
        auto next = unit;
        if (!boost::locale::utf::is_valid_codepoint(Utf16::decode(next, units.end()))) {
            *unit = damaged_unit;
            next = unit + 1;
        }
        unit = next;
    }
}

std::string from_utf16(std::string_view bytes, bool little_endian) {
    std::u16string units((bytes.size() + 1) / 2, damaged_unit);
    std::memcpy(units.data(), bytes.data(), bytes.size() / 2 * 2);
    using boost::endian::order;
    for (char16_t& unit : units) {
        unit = boost::endian::conditional_reverse(
            std::uint16_t{unit}, little_endian ? order::little : order::big, order::native);
    }
    mark_lone_surrogates(units);
    return utf_to_utf<char>(units);
}

std::string from_windows_1252(std::string_view bytes) {
    // 0x80 to 0x9F. The rest is Latin-1.
    constexpr std::u32string_view own = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
    static_assert(own.size() == 32);
    std::u32string characters(bytes.size(), 0);
    std::ranges::transform(bytes, characters.begin(), [&](unsigned char byte) {
        return byte >= 0x80 && byte < 0xA0 ? own[byte - 0x80U] : char32_t{byte};
    });
    return utf_to_utf<char>(characters);
}

std::string_view first_word_beyond_ascii(std::string_view line) {
    const auto* letter = std::ranges::find_if(line, [](unsigned char byte) { return byte > 0x7F; });
    line.remove_prefix(
        line.find_last_of(" \t\"'", static_cast<std::size_t>(letter - line.begin())) + 1);
    return line.substr(0, line.find_first_of(" \t\"'"));
}

std::string without_utf16(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return from_utf16(bytes.substr(2), bytes.front() == '\xFF');
    }
    // Without a mark it shows in the zero half of the first character.
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return from_utf16(bytes, bytes[1] == '\0');
    }
    return std::string{bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0)};
}

} // namespace

std::string decode_text(std::string_view bytes, Guess* guess) {
    const std::string narrow = without_utf16(bytes);
    std::string text;
    text.reserve(narrow.size());
    // Each line is judged alone, since a UTF-8 file may have had one added by an older editor.
    std::string_view rest = narrow;
    for (std::size_t number = 1; !rest.empty(); ++number) {
        const std::string_view line = take_line(rest);
        const bool is_unicode = is_utf8(line);
        if (!is_unicode && guess != nullptr && guess->line == 0) {
            *guess = {number, from_windows_1252(first_word_beyond_ascii(line))};
        }
        text.append(is_unicode ? std::string{line} : from_windows_1252(line));
        text.push_back('\n');
    }
    return text;
}

Reply warning_of(const Guess& guess, std::string_view file) {
    if (guess.line == 0) {
        return {};
    }
    return Reply::warning(sentences(
        fmt::format("{}: The file is not Unicode, so it was read as Western European text "
                    "(Windows-1252), which gives {}",
                    mark(fmt::format("{}:{}", file, guess.line)), quote(guess.word)),
        fmt::format("Save it as {}", mark("UTF-8"))));
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

} // namespace troupe::scene_io
