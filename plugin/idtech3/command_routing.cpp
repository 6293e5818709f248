#include "plugin/idtech3/command_routing.hpp"

#include "plugin/idtech3/doctor.hpp"
#include "plugin/idtech3/engine/text.hpp"
#include "plugin/idtech3/players/command_word.hpp"
#include "plugin/idtech3/players/flood_limit.hpp"
#include "plugin/idtech3/players/public_chat.hpp"
#include "plugin/idtech3/players/ranks.hpp"
#include "plugin/idtech3/players/wording.hpp"

#include <utility>

namespace troupe::idtech3 {
namespace {

using Words = std::vector<std::string>;

bool asks_for_doctor(const TypedLine& line) {
    return command_word::words_after(line) == Words{"doctor"};
}

std::string why_not_running(const Server& server) {
    return server.refusal ? why_off(*server.refusal)
                          : "Troupe is not running. The server's console says why";
}

/// The command by which the game would have got `/npc` and what followed `/npc game`.
Words for_game(Server& server, std::span<const std::string> chat_prefix) {
    const auto rest = std::exchange(server.words_for_game, std::nullopt);
    if (!rest) {
        return {};
    }
    Words words{chat_prefix.begin(), chat_prefix.end()};
    words.emplace_back(chat_prefix.empty() ? "npc" : "/npc");
    for (const std::string& word : *rest) {
        if (chat_prefix.empty()) {
            words.push_back(word);
        } else {
            words.back().append(" ").append(word);
        }
    }
    // Letters beyond Latin-1 can only have come as UTF-8.
    for (std::string& word : words) {
        word = from_engine(as_latin1(word)) == word ? as_latin1(word) : word;
    }
    return words;
}

} // namespace

void route_client_command(Server& server, PluginLink* link, int slot, Routing& routing) {
    const Engine& engine = server.engine;
    Player* player = server.roster.in_slot(slot);
    if (player == nullptr) {
        return;
    }
    const bool admin = ranks::directs(engine, player->rank);
    routing.taken = !admin && !flood_limit::admits(engine, *player, server.uptime);
    const Words words = engine.arguments();
    const auto line = from_client(words, command_word::chosen(engine));
    if (!routing.taken) {
        public_chat::note_mode(*server.mod, *player, words);
    }
    if (routing.taken || !line) {
        return;
    }
    // If anything below fails, the line may be a password, and is better lost than shown.
    routing.taken = true;
    if (link == nullptr) {
        routing.taken = command_word::may_be_login(engine, *line) || asks_for_doctor(*line);
        if (routing.taken) {
            const std::string sentence = framed(why_not_running(server));
            engine.send_command(slot, "print \"" + for_client(sentence, engine.spec()) + "\n\"");
        }
    } else if (!command_word::is_the_games(engine, *server.mod, *line, admin) &&
               link->offer(player, *line,
                           public_chat::includes(engine, *server.mod, *player, words[0], *line))) {
        routing.words_for_game = for_game(server, std::span{words}.first(line->chat_prefix));
    } else if (command_word::may_be_login(engine, *line)) {
        server.roster.reply(player->id,
                            framed("That looked like a login, so nobody saw it^8.^7 To log in, "
                                   "write ^3/npc login <rank> <password>^7"));
    } else {
        routing.taken = false;
    }
}

void route_console_command(Server& server, PluginLink* link, Routing& routing) {
    Words words = server.engine.arguments();
    const std::string first = words.empty() ? "" : lower_case(words[0]);
    if (first != "npc" && first != command_word::chosen(server.engine)) {
        return;
    }
    words[0] = "npc";
    const TypedLine line = from_console(words);
    if (link != nullptr) {
        routing.taken = true;
        link->offer(nullptr, line, /*is_public=*/false);
        routing.words_for_game = for_game(server, {});
        return;
    }
    if (asks_for_doctor(line)) {
        routing.taken = true;
        for (const std::string& sentence : describe_server(server)) {
            server.roster.reply(Roster::console_id, framed(sentence));
        }
    }
    server.roster.reply(Roster::console_id, framed(why_not_running(server)));
}

} // namespace troupe::idtech3
