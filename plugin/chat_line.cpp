#include "plugin/chat_line.hpp"

#include "base/text.hpp"
#include "commands/grammar/line_reader.hpp"

namespace troupe::plugin {
namespace {

using commands::Command;
using commands::LineReader;
using commands::Origin;

/// Whether a slash and `word`, in lower case, is a command without `/npc`.
bool stands_alone(const commands::Commands& all, std::string_view word) {
    return std::ranges::any_of(all, [&](const Command& command) {
        return command.stands_alone && command.first_word() == word;
    });
}

/// Whether `word` is a secret command, or a slip for one.
bool hints_at_secret(const commands::Commands& all, std::string_view word) {
    std::vector<std::string_view> secrets;
    for (const Command& command : all) {
        if (command.secret) {
            secrets.push_back(command.first_word());
        }
    }
    return closest_word(word, secrets, 1).has_value();
}

} // namespace

std::optional<std::string_view> command_in(std::string_view line, const commands::Commands& all) {
    // Only the start matters, however long the line is.
    const std::string_view start = line.substr(0, commands::longest_command);
    const auto after = [&](const LineReader& reader, std::string_view read) {
        return line.substr(static_cast<std::size_t>(read.data() - line.data()) + reader.position());
    };
    if (LineReader reader{start, Origin::chat}; reader.take_keyword("/npc")) {
        return after(reader, start);
    }
    if (LineReader reader{start, Origin::chat};
        reader.rest().starts_with('/') &&
        stands_alone(all, lower_case(reader.peek_word().substr(1)))) {
        return after(reader, start).substr(1);
    }
    const std::string_view unmarked =
        start.substr(std::min(start.find_first_not_of(" \t/\\!.-"), start.size()));
    constexpr std::string_view word = "npc";
    if (lower_case(unmarked.substr(0, word.size())) == word) {
        const std::string_view rest = unmarked.substr(word.size());
        const LineReader reader{rest, Origin::chat};
        if (hints_at_secret(all, first_word(reader.rest()))) {
            return after(reader, rest);
        }
    }
    return std::nullopt;
}

std::string first_word(std::string_view command) {
    constexpr std::size_t longest = 32;
    const std::string word = LineReader{command.substr(0, longest), Origin::chat}.take_word();
    // Quotes may have grouped several words.
    return {word.begin(), std::ranges::find_if_not(word, is_name_character)};
}

} // namespace troupe::plugin
