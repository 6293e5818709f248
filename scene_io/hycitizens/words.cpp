#include "scene_io/hycitizens/words.hpp"

#include "base/text.hpp"
#include "commands/grammar/line_reader.hpp"
#include "commands/reply/values.hpp"
#include "commands/settings.hpp"

#include <boost/locale/utf.hpp>

namespace troupe::scene_io::hycitizens {
namespace {

using namespace commands;

constexpr double units_per_block = 32;

/// ASCII, in which Latin-1's letters have lost their accents, whether these were part of the letter
/// or came after it. Any other character is a space.
std::string without_accents(std::string_view text) {
    constexpr std::string_view from_c0 =
        "aaaaaaaceeeeiiiidnooooo ouuuuytsaaaaaaaceeeeiiiidnooooo ouuuuyty";
    std::string plain;
    for (const auto* next = text.begin(); next != text.end();) {
        const auto character = boost::locale::utf::utf_traits<char>::decode(next, text.end());
        const bool is_accent = character >= 0x300 && character <= 0x36F;
        if (character >= 0xC0 && character <= 0xFF) {
            plain += from_c0[character - 0xC0];
        } else if (!is_accent) {
            plain += character < 0x80 ? static_cast<char>(character) : ' ';
        }
    }
    return plain;
}

} // namespace

Vector position_of(const Node& position) {
    const Vector blocks{position["x"].number(), -position["z"].number(), position["y"].number()};
    return blocks * units_per_block;
}

double units_of(const Node& blocks, double otherwise, double least) {
    return std::round(std::max(blocks.number(otherwise), least) * units_per_block);
}

std::string at_words(const Node& position) {
    return "at " + words_of(position_of(position));
}

std::string yaw_words(const Node& rotation) {
    const double yaw = normal_yaw(90 + rotation["y"].number(0) * 180 / std::numbers::pi);
    return fmt::format("yaw {}", normal_yaw(std::round(yaw * 100) / 100));
}

std::string position_words(Vector position) {
    return fmt::format("{} {} {}", position.x + 0.0, position.y + 0.0, position.z + 0.0);
}

std::string key_from(std::string_view name, std::string_view otherwise) {
    constexpr std::size_t longest = 48;
    std::string key;
    for (const char character :
         lower_case(without_colours(without_accents(name).substr(0, longest)))) {
        if (is_name_character(character) || (!key.empty() && key.back() != '-')) {
            key.push_back(is_name_character(character) ? character : '-');
        }
    }
    key.erase(key.find_last_not_of('-') + 1);
    const bool is_key =
        std::holds_alternative<Value>(LineReader{key, Origin::chat}.take_value({Takes::name}));
    return is_key ? key : fmt::format("{}{}{}", otherwise, key.empty() ? "" : "-", key);
}

std::string on_one_line(std::string_view text) {
    std::string line;
    while (!text.empty()) {
        const bool is_written_out = text.starts_with("\\n");
        if (!is_written_out && text.front() != '\n' && text.front() != '\r' &&
            text.front() != '\t') {
            line += text.front();
        } else if (!line.empty() && line.back() != ' ') {
            line += ' ';
        }
        text.remove_prefix(is_written_out ? 2 : 1);
    }
    return line.erase(line.find_last_not_of(' ') + 1);
}

std::string how_to_raise(std::string_view setting, std::size_t value) {
    const auto all = all_settings();
    const auto named =
        std::ranges::find(all, setting, [](const Setting& each) { return each.syntax.name; });
    if (const double most = named->syntax.value.most; static_cast<double>(value) > most) {
        return fmt::format("The setting {} goes up to {}, and the file needs {}", mark(setting),
                           mark(most), mark(value));
    }
    return fmt::format("Type {} in the server's console, or start the stub with {}",
                       mark(fmt::format("set troupe_{} {}", setting, value)),
                       mark(fmt::format("--set {}={}", setting, value)));
}

std::string Suffixes::first_fitting(const std::string& key,
                                    const std::function<bool(const std::string&)>& fits) {
    int& suffix = tried_[key];
    for (;;) {
        std::string candidate = ++suffix == 1 ? key : fmt::format("{}-{}", key, suffix);
        if (fits(candidate)) {
            return candidate;
        }
    }
}

} // namespace troupe::scene_io::hycitizens
