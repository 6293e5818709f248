#include "plugin/idtech3/players/public_chat.hpp"

#include "plugin/idtech3/engine/text.hpp"
#include "plugin/idtech3/players/command_word.hpp"
#include "plugin/idtech3/players/ranks.hpp"

namespace troupe::idtech3::public_chat {

// `chatmode say all`, in which any start of a word will do. With no mode, it takes the next.
void note_mode(const Mod& mod, Player& player, std::span<const std::string> words) {
    const auto abbreviates = [&](std::size_t index, std::string_view word) {
        return index < words.size() && word.starts_with(lower_case(words[index]));
    };
    if (mod.has_chat_modes && abbreviates(1, "say") && lower_case(words[0]) == "chatmode") {
        const bool to_all = abbreviates(2, "all") && !words[2].empty();
        player.chat_mode = to_all ? ChatMode::to_all : ChatMode::to_some;
    }
}

bool includes(const Engine& engine, const Mod& mod, const Player& player, std::string_view command,
              const TypedLine& line) {
    if (lower_case(command) != "say" || command_word::may_be_login(engine, line)) {
        return false;
    }
    // An admin's is offered, so that a mistyped command stays unseen while they speak as an NPC.
    if (mod.has_slash_modes && line.text.starts_with('/') && !ranks::directs(engine, player.rank)) {
        return false;
    }
    if (mod.has_chat_modes && player.chat_mode == ChatMode::usual) {
        constexpr int to_all = 1;
        return leading_number(engine.cvar("lmd_chatPrimary"), to_all) == to_all;
    }
    return player.chat_mode != ChatMode::to_some;
}

} // namespace troupe::idtech3::public_chat
