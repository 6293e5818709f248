#include "plugin/idtech3/players/typed_line.hpp"

#include "plugin/idtech3/engine/text.hpp"

namespace troupe::idtech3 {
namespace {

bool is_troupe_command(const std::string& word) {
    return word == "npc" || word == "talk" || word == "calendar";
}

bool has_space(const std::string& word) {
    return word.find(' ') != std::string::npos;
}

std::string joined(std::span<const std::string> words) {
    std::string line;
    for (const std::string& word : words) {
        line += line.empty() ? "" : " ";
        line += word.empty() || has_space(word) ? '"' + word + '"' : word;
    }
    return line;
}

/// What follows a closing quote is a space or the line's end, or else it is punctuation.
/// A mark that stands alone before the line's end is a word inside the quotes, as in French.
bool is_outside_quotes(const std::string& piece, bool last) {
    return piece.empty() || piece.front() == ' ' ||
           (piece.find_first_of(",.!?:") == 0 && (piece.size() == 1 ? last : piece[1] == ' '));
}

// The chat box puts the whole line in quotes, which turns the player's own inside out: what was
// outside them comes in whole pieces, and what was inside comes word by word.
TypedLine from_chat_box(std::span<const std::string> pieces) {
    TypedLine line{pieces.front()};
    bool inside = false;
    for (const std::string& piece : pieces.subspan(1)) {
        if (is_outside_quotes(piece, &piece == &pieces.back())) {
            line.text += inside ? "\"" : "\"\"";
            inside = false;
        } else {
            // The engine makes a space of a semicolon, so one may be there already.
            line.text += inside ? (line.text.ends_with(' ') ? "" : " ") : "\"";
            inside = true;
        }
        line.text += piece;
    }
    if (inside) {
        line.text.erase(line.text.find_last_not_of(' ') + 1);
    }
    line.cut_short = inside;
    return line;
}

/// A pasted login may come with quotes or colours before it. Without them, it is the `npc …` that
/// the plugin keeps out of chat.
TypedLine without_decoration(TypedLine line, const std::string& word) {
    const std::string text = lower_case(line.text) + ' ';
    const std::size_t start = text.find_first_of("abcdefghijklmnopqrstuvwxyz");
    if (start == std::string::npos) {
        return line;
    }
    const bool renamed = text.compare(start, word.size() + 1, word + ' ') == 0;
    if (renamed && word != "npc") {
        line.text.replace(start, word.size(), "npc");
        line.renamed = true;
    }
    if ((renamed || text.compare(start, 3, "npc") == 0) && text.find_first_not_of(" /") < start) {
        line.text.erase(0, start);
    }
    return line;
}

} // namespace

TypedLine from_console(std::span<const std::string> words) {
    return {std::string{"/"}.append(joined(words))};
}

std::optional<TypedLine> from_client(std::span<const std::string> words, const std::string& word) {
    const std::string command = words.empty() ? "" : lower_case(words.front());
    if (word != "npc" && (command == word || command == '/' + word)) {
        return TypedLine{.text = words.size() > 1 ? "/npc " + joined(words.subspan(1)) : "/npc",
                         .renamed = true};
    }
    if (is_troupe_command(command)) {
        return from_console(words);
    }
    if (command.starts_with('/') && is_troupe_command(command.substr(1))) {
        return TypedLine{joined(words)};
    }
    // `say`, `say_team`, `tell <slot>`, the voice commands, which the game logs too, and the
    // mods' own, such as `amsay` and `allychat`.
    const bool to_one = command.ends_with("tell");
    const std::size_t first = to_one ? 2 : 1;
    const bool to_many = command.find("say") != std::string::npos || command.ends_with("chat");
    if ((!to_one && !to_many) || words.size() <= first) {
        return std::nullopt;
    }
    words = words.subspan(first);
    // A line from the chat box that begins with a quote begins with an empty piece.
    const bool in_pieces = has_space(words.front()) || words.front().empty();
    TypedLine line = in_pieces ? from_chat_box(words) : TypedLine{joined(words)};
    line.chat_prefix = first;
    return without_decoration(std::move(line), word);
}

} // namespace troupe::idtech3
