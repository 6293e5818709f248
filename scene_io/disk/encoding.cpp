#include "scene_io/disk/encoding.hpp"

#include "base/text.hpp"

#include <boost/locale/utf.hpp>

#include <iterator>

// iconv is not used: it loads modules that rented servers may lack.
namespace troupe::scene_io {
namespace {

namespace utf = boost::locale::utf;

void append(std::string& text, char32_t character) {
    utf::utf_traits<char>::encode(character, std::back_inserter(text));
}

std::string from_utf16(std::string_view bytes, bool little_endian) {
    // A byte that is no text, so that a damaged character makes a bad line and not a wrong one.
    constexpr char damaged = '\0';
    std::u16string units;
    for (std::size_t index = 0; index + 1 < bytes.size(); index += 2) {
        const auto low = static_cast<unsigned char>(bytes[index + (little_endian ? 0 : 1)]);
        const auto high = static_cast<unsigned char>(bytes[index + (little_endian ? 1 : 0)]);
        units.push_back(static_cast<char16_t>(high << 8 | low));
    }
    std::string text;
    for (auto next = units.begin(); next != units.end();) {
        const utf::code_point point = utf::utf_traits<char16_t>::decode(next, units.end());
        append(text, utf::is_valid_codepoint(point) ? point : damaged);
    }
    return bytes.size() % 2 == 0 ? text : text + damaged;
}

std::string from_windows_1252(std::string_view bytes) {
    // 0x80 to 0x9F. The rest is Latin-1.
    constexpr std::u32string_view own = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
    static_assert(own.size() == 32);
    std::string text;
    for (const char character : bytes) {
        const auto byte = static_cast<unsigned char>(character);
        append(text, byte >= 0x80 && byte < 0xA0 ? own[byte - 0x80U] : byte);
    }
    return text;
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

std::string decode_text(std::string_view bytes) {
    const std::string narrow = without_utf16(bytes);
    std::string text;
    text.reserve(narrow.size());
    // Each line is judged alone, since a UTF-8 file may have had one added by an older editor.
    for (std::string_view rest = narrow; !rest.empty();) {
        const std::string_view line = take_line(rest);
        text.append(is_utf8(line) ? std::string{line} : from_windows_1252(line));
        text.push_back('\n');
    }
    return text;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

} // namespace troupe::scene_io
