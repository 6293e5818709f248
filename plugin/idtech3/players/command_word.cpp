#include "plugin/idtech3/players/command_word.hpp"

#include "plugin/idtech3/engine/text.hpp"
#include "plugin/idtech3/players/ranks.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace troupe::idtech3::command_word {
namespace {

/// Such as `lgoin`, or `lgn`.
bool resembles_login(std::string_view word) {
    return slips_between(word, "login") <= 1 ||
           (word.size() >= 3 && word.starts_with('l') &&
            word.find_first_not_of("login") == std::string_view::npos);
}

/// A slip of `login` and then a rank, with or without spaces among them.
bool starts_as_login(const Engine& engine, std::span<const std::string> words) {
    constexpr std::size_t most_words = 3;
    constexpr std::size_t longest_slip = 6;
    std::string joined;
    for (const std::string& word : words.first(std::min(words.size(), most_words))) {
        joined += word;
        for (std::size_t cut = 1; cut <= longest_slip && cut < joined.size(); ++cut) {
            if (resembles_login(joined.substr(0, cut)) &&
                ranks::exists(engine, joined.substr(cut))) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

std::string chosen(const Engine& engine) {
    constexpr std::size_t longest = 16;
    std::string word = lower_case(engine.cvar("troupe_command"));
    const bool taken = word.find("say") != std::string::npos || word.ends_with("tell") ||
                       word == "talk" || word == "calendar";
    return is_plain_word(word) && word[0] >= 'a' && word.size() <= longest && !taken ? word : "npc";
}

std::optional<std::vector<std::string>> words_after(const TypedLine& line) {
    const std::string text = lower_case(without_colours(line.text));
    const std::size_t start = text.find_first_not_of(" /");
    if (start == std::string::npos || text.compare(start, 3, "npc") != 0) {
        return std::nullopt;
    }
    std::istringstream rest{text.substr(start + 3)};
    std::vector<std::string> words;
    for (std::string word; rest >> std::quoted(word);) {
        words.push_back(word);
    }
    return words;
}

bool is_the_games(const Engine& engine, const Mod& mod, const TypedLine& line, bool from_admin) {
    const auto words = words_after(line);
    if (!words || line.renamed) {
        return false;
    }
    const std::string first = words->empty() ? "" : words->front();
    const bool in_chat = line.chat_prefix > 0;
    if (chosen(engine) != "npc" ||
        (!in_chat && is_listed(first, engine.cvar("troupe_passed_on")))) {
        return true;
    }
    return !from_admin && first != "login" && first != "logout" &&
           (in_chat ? mod.npc_in_chat : mod.npc_in_console);
}

bool may_be_login(const Engine& engine, const TypedLine& line) {
    // `log in director secret`. Longer lines are narration, unless they start as a login does.
    constexpr std::size_t most_words = 4;
    const std::vector<std::string> words = words_after(line).value_or(std::vector<std::string>{});
    if (words.empty() || words[0].starts_with("login") || starts_as_login(engine, words)) {
        return !words.empty();
    }
    const auto is_rank = [&](const std::string& word) { return ranks::exists(engine, word); };
    return words.size() >= 2 && words.size() <= most_words &&
           (resembles_login(words[0]) || slips_between(words[0] + words[1], "login") <= 1 ||
            std::any_of(words.end() - 2, words.end(), is_rank));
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
