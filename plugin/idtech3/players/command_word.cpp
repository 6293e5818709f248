#include "plugin/idtech3/players/command_word.hpp"

#include "plugin/idtech3/text.hpp"

namespace troupe::idtech3::command_word {

std::string chosen(const Engine& engine) {
    constexpr std::size_t longest = 16;
    std::string word = lower_case(engine.cvar("troupe_command"));
    const bool taken = word.find("say") != std::string::npos || word.ends_with("tell") ||
                       word == "talk" || word == "calendar";
    return is_plain_word(word) && word[0] >= 'a' && word.size() <= longest && !taken ? word : "npc";
}

bool is_the_games(const Engine& engine, std::span<const std::string> words) {
    if (words.empty() || lower_case(words[0]) != "npc") {
        return false;
    }
    return chosen(engine) != "npc" ||
           (words.size() > 1 && is_listed(words[1], engine.cvar("troupe_passed_on")));
}

std::string respelled(const Engine& engine, std::string reply) {
    // A command is always coloured.
    constexpr std::string_view start = "^3/npc";
    const std::string replacement = std::string{"^3/"}.append(chosen(engine));
    for (std::size_t at = 0; (at = reply.find(start, at)) != std::string::npos;) {
        const char next = reply[at + start.size()];
        const bool whole = next == ' ' || next == '^';
        reply.replace(at, start.size(), whole ? replacement : start);
        ++at;
    }
    return reply;
}

} // namespace troupe::idtech3::command_word
