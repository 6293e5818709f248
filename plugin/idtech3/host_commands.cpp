#include "plugin/idtech3/host_commands.hpp"

#include "base/number.hpp"
#include "plugin/idtech3/desk.hpp"
#include "plugin/idtech3/doctor.hpp"
#include "plugin/idtech3/engine/text.hpp"
#include "plugin/idtech3/players/network.hpp"
#include "plugin/idtech3/players/ranks.hpp"
#include "plugin/idtech3/players/wording.hpp"
#include "plugin/idtech3/server.hpp"

namespace troupe::idtech3 {
namespace {

struct Answer {
    std::uint32_t kind;
    std::string sentence;
};

using Arguments = std::span<const char* const>;

Answer done(std::string sentence) {
    return {TROUPE_REPLY_OK, std::move(sentence)};
}

Answer refused(std::string sentence) {
    return {TROUPE_REPLY_ERROR, std::move(sentence)};
}

std::string whole(double number) {
    return std::to_string(std::lround(number));
}

std::string rank_news(const Server& server, const std::string& rank) {
    const bool directs = ranks::directs(server.engine, rank);
    return "the rank " + mark(rank) + (directs ? "" : ", which lacks the ^3npc^7 permission");
}

Answer login(Server& server, const troupe_player& from, Arguments words) {
    Player* player = server.roster.with_id(from.id);
    if (player == nullptr) {
        return done("The console needs no login");
    }
    if (words.size() != 2) {
        return refused("Write " + mark("/npc login <rank> <password>"));
    }
    if (const auto wait = server.guesses.wait_left(network_of(player->address), server.uptime);
        wait.count() > 0) {
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(wait).count();
        return refused("Too many wrong passwords^8.^7 Wait " + mark(std::to_string(seconds)) +
                       " seconds");
    }
    // Neither word is repeated unless both are right: they may have been swapped.
    const std::string rank = lower_case(words[0]);
    if (!ranks::accepts_password(server.engine, rank, words[1])) {
        server.guesses.note_miss(network_of(player->address), server.uptime);
        return refused("Wrong rank or password");
    }
    player->rank = rank;
    return done("You are logged in, with " + rank_news(server, rank));
}

Answer logout(Server& server, const troupe_player& from, Arguments /*words*/) {
    Player* player = server.roster.with_id(from.id);
    if (web::Site* site = server.desk->site()) {
        site->revoke(from.id);
        if (player == nullptr) {
            return done("The pages that were opened from the console are closed");
        }
    }
    if (player == nullptr || player->rank.empty()) {
        return done("You were not logged in");
    }
    player->rank.clear();
    return done("You are logged out");
}

Player* player_in(Server& server, std::string_view word) {
    const auto slot = to_number<int>(word);
    return slot ? server.roster.in_slot(*slot) : nullptr;
}

Answer no_player(const std::string& word) {
    return refused("There is no player in slot " + mark(word) + "^8.^7 " + mark("npc slots") +
                   " lists them");
}

Answer grant(Server& server, const troupe_player& /*from*/, Arguments words) {
    if (words.size() != 2) {
        return refused("Write " + mark("npc grant <slot> <rank>"));
    }
    Player* player = player_in(server, words[0]);
    const std::string rank = lower_case(words[1]);
    if (player == nullptr) {
        return no_player(words[0]);
    }
    if (!ranks::exists(server.engine, rank)) {
        return refused("There is no rank " + mark(rank) + "^8.^7 Make it with " +
                       mark("set troupe_rank_" + rank + " npc"));
    }
    player->rank = rank;
    server.roster.reply(player->id, framed("You now have " + rank_news(server, rank)));
    return done(mark(player->name) + " now has " + rank_news(server, rank));
}

Answer revoke(Server& server, const troupe_player& /*from*/, Arguments words) {
    if (words.size() != 1) {
        return refused("Write " + mark("npc revoke <slot>"));
    }
    Player* player = player_in(server, words[0]);
    if (player == nullptr) {
        return no_player(words[0]);
    }
    player->rank.clear();
    return done(mark(player->name) + " has no rank now");
}

std::string slot_line(const Game& game, int slot, const std::string& who) {
    const PlayerLayout& layout = game.spec().player;
    const Record state = game.player(slot);
    const Vector at = state.get(layout.origin);
    return framed((slot < game.spec().slots ? "Slot " : "Entity ") + mark(std::to_string(slot)) +
                  ": at " + mark(whole(at.x) + " " + whole(at.y) + " " + whole(at.z)) + " yaw " +
                  mark(whole(state.get(layout.view_angles).y)) + " health " +
                  mark(std::to_string(state.get(layout.health))) + ", " + who);
}

Answer list_slots(Server& server, const troupe_player& from, Arguments /*words*/) {
    for (const auto& [slot, player] : server.roster.players()) {
        const std::string rank = player.rank.empty() ? "no rank" : "rank " + mark(player.rank);
        server.roster.reply(from.id,
                            slot_line(*server.game, slot, rank + ", player " + mark(player.name)));
    }
    int bodies = 0;
    for (const auto& [index, body] : server.bodies) {
        if (body.is_in_game() && server.game->is_figure(*body.entity)) {
            server.roster.reply(from.id, slot_line(*server.game, *body.entity,
                                                   "NPC " + mark(std::to_string(body.look.npc))));
            ++bodies;
        }
    }
    return done("Players: " + mark(std::to_string(server.roster.players().size())) +
                ", NPCs with a body: " + mark(std::to_string(bodies)));
}

Answer doctor(Server& server, const troupe_player& from, Arguments /*words*/) {
    const Player* player = server.roster.with_id(from.id);
    const Report report = examine(server, player != nullptr ? player->rank : "");
    for (const std::string& line : report.lines) {
        server.roster.reply(from.id, framed(line));
    }
    return {report.is_clean ? TROUPE_REPLY_OK : TROUPE_REPLY_WARNING, report.verdict};
}

Answer open_page(Server& server, const troupe_player& from, Arguments /*words*/) {
    Desk& desk = *server.desk;
    desk.follow_cvars(/*tries_again=*/true);
    if (desk.site() == nullptr) {
        return refused(desk.why_closed());
    }
    if (const std::string warning = desk.warning(); !warning.empty()) {
        server.roster.reply(from.id, framed(warning), TROUPE_REPLY_WARNING);
    }
    return done("Open " + mark(desk.site()->invite(from.id)) +
                " within 5 minutes^8.^7 It works once");
}

Answer pass_on(Server& server, const troupe_player& /*from*/, Arguments words) {
    server.words_for_game.emplace(words.begin(), words.end());
    return done("That went to the game");
}

template <Answer (*Verb)(Server&, const troupe_player&, Arguments)>
std::uint32_t run(void* context, const troupe_player* from, const char* const* words,
                  std::size_t word_count, char* reply, std::size_t reply_size) {
    const Answer answer = Verb(*static_cast<Server*>(context), *from, {words, word_count});
    copy_text(answer.sentence, reply, reply_size);
    return answer.kind;
}

constexpr std::size_t size = sizeof(troupe_command);

constexpr auto commands = std::to_array<troupe_command>({
    {size, "login", "<rank> <password>", "Take a rank until you disconnect",
     "login director secret", 0, TROUPE_COMMAND_SECRET, run<login>},
    {size, "logout", "", "Give up your rank", "logout", 0, 0, run<logout>},
    {size, "grant", "<slot> <rank>", "Give a player a rank, from the server console",
     "grant 0 director", TROUPE_PERMISSION_NPC, TROUPE_COMMAND_CONSOLE_ONLY, run<grant>},
    {size, "revoke", "<slot>", "Take a player's rank away, from the server console", "revoke 0",
     TROUPE_PERMISSION_NPC, TROUPE_COMMAND_CONSOLE_ONLY, run<revoke>},
    {size, "slots", "", "List the players and NPCs on the server, and where each stands", "slots",
     TROUPE_PERMISSION_NPC, 0, run<list_slots>},
    {size, "doctor", "",
     "Say what this server is, what Troupe cannot do on it, and how to mend that", "doctor",
     TROUPE_PERMISSION_NPC, 0, run<doctor>},
    {size, "web", "", "Get an address at which your browser shows the map, and directs NPCs as you",
     "web", TROUPE_PERMISSION_NPC, 0, run<open_page>},
    {size, "game", "<words>", "Give the words to the game's or the mod's own command of this name",
     "game spawn vehicle swoop", TROUPE_PERMISSION_NPC, 0, run<pass_on>},
});

} // namespace

std::span<const troupe_command> host_commands() {
    return commands;
}

} // namespace troupe::idtech3
