#include "plugin/chat_line.hpp"

#include "commands/grammar/line_reader.hpp"
#include "commands/grammar/text.hpp"

namespace troupe::plugin {

using commands::Dialect;
using commands::LineReader;

std::optional<std::string_view> command_in(std::string_view line,
                                           const commands::CommandTable& table) {
    // Only the start matters, however long the line is.
    const std::string_view start = line.substr(0, commands::longest_command);
    const auto after = [&](const LineReader& reader, std::string_view read) {
        return line.substr(static_cast<std::size_t>(read.data() - line.data()) + reader.position());
    };
    if (LineReader reader{start, Dialect::chat}; reader.take_keyword("/npc")) {
        return after(reader, start);
    }
    if (LineReader reader{start, Dialect::chat};
        reader.rest().starts_with('/') &&
        table.stands_alone(commands::lower_case(reader.peek_word().substr(1)))) {
        return after(reader, start).substr(1);
    }
    const std::string_view unmarked =
        start.substr(std::min(start.find_first_not_of(" \t/\\!.-"), start.size()));
    constexpr std::string_view word = "npc";
    if (commands::lower_case(unmarked.substr(0, word.size())) == word) {
        const std::string_view rest = unmarked.substr(word.size());
        const LineReader reader{rest, Dialect::chat};
        if (table.hints_at_secret(first_word(reader.rest()))) {
            return after(reader, rest);
        }
    }
    return std::nullopt;
}

std::string first_word(std::string_view command) {
    constexpr std::size_t longest = 32;
    const std::string word = LineReader{command.substr(0, longest), Dialect::chat}.take_word();
    // Quotes may have grouped several words.
    return {word.begin(), std::ranges::find_if_not(word, commands::is_name_character)};
}

} // namespace troupe::plugin
