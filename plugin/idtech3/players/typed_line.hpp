#pragma once

#include <optional>
#include <span>
#include <string>

namespace troupe::idtech3 {

/// What a player typed, put together again from the words into which the engine split it.
struct TypedLine {
    std::string text;
    /// The chat box met `//` inside quotes, and threw the rest of the line away.
    bool cut_short = false;
    /// How many words of the client's command come before it. Only chat has any.
    std::size_t chat_prefix = 0;
    /// It was typed with the word that stands for `npc`.
    bool renamed = false;
};

/// `npc …` from a console, as `/npc …`. Consoles drop quotes, so only words with spaces get them
/// back.
TypedLine from_console(std::span<const std::string> words);

/// The line that a client's command carries, if it is `npc`, `talk`, `calendar` or any kind of
/// chat. `word` stands for `npc` too.
std::optional<TypedLine> from_client(std::span<const std::string> words,
                                     const std::string& word = "npc");

} // namespace troupe::idtech3
