#include "commands/nouns/being.hpp"

#include "base/text.hpp"
#include "commands/nouns/acting.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/references.hpp"
#include "commands/reply/names.hpp"
#include "routes/possession.hpp"
#include "routes/voice.hpp"
#include "stage/action/checks.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

using routes::Guest;

std::string_view without_blanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// A handler for one who is among the players.
Handler on_guest(Outcome (*verb)(const Call&, Guest&)) {
    return [verb](const Call& call) -> Outcome {
        if (!call.caller.placement) {
            return Reply::error("That works only for a player in the game, not at the console");
        }
        return verb(call, call.stage.live().audience.guest(call.caller.id));
    };
}

Outcome speak_as(const Call& call, Guest& admin) {
    if (is_word(call.argument(0), "off")) {
        admin.speaks_as.reset();
        return Reply::ok("You speak as yourself");
    }
    const auto found = find_npc(call, call.argument(0));
    if (!found.id) {
        return found.refusal();
    }
    const std::string who = describe_npc(call.scene, *found.id);
    if (call.scene.cast.at(*found.id).name.empty()) {
        return refused_for(
            {who + " has no name to speak under",
             mark_command("edit {} name <text>", number(*found.id)) + " gives it one"});
    }
    admin.speaks_as = found.id;
    return Reply::ok(fmt::format("{} speaks your chat, and acts a line in {}, until {}", who,
                                 mark("*stars*"), mark("/npc as off")));
}

Outcome listen(const Call& call, Guest& admin) {
    if (is_word(call.argument(0), "off")) {
        admin.listens_to.clear();
        return Reply::ok("You no longer listen in");
    }
    const auto [npcs, objection] = find_who(naming_of(call), std::get<Words>(call.argument(0)));
    if (!npcs || npcs->empty()) {
        return npcs ? Reply::error("There are no NPCs") : refused_for(objection);
    }
    admin.listens_to = {npcs->begin(), npcs->end()};
    return Reply::ok(fmt::format("You hear what is said near {}, until {}",
                                 describe_npcs(call.scene, *npcs), mark("/npc listen off")));
}

Verdict check_possession(const Call& call, NpcNumber npc) {
    const routes::LiveCast& cast = call.stage.live();
    const routes::NpcState& state = cast.state_of(npc);
    const std::string who = describe_npc(call.scene, npc);
    if (call.caller.spectator) {
        return Objection{"A spectator cannot possess", "Join the game first"};
    }
    if (Verdict objection = stage::check_unpossessed(call.scene, state)) {
        return objection;
    }
    if (!state.has_body()) {
        return Objection{who + " has no body now",
                         mark_command("appear {} me", number(npc)) + " gives it one"};
    }
    std::string cause = cast.possessed.contains(call.caller.id)
                            ? ""
                            : cast.world.why_no_possession(*cast.audience.find(call.caller.id));
    if (cause.empty()) {
        return {};
    }
    return Objection{std::move(cause), mark_command("script <name> record as {}", number(npc)) +
                                           " records your own moves for it"};
}

Outcome possess(const Call& call, Guest& /*admin*/) {
    routes::LiveCast& cast = call.stage.means().cast;
    if (is_word(call.argument(0), "off")) {
        return Reply::ok(routes::possessions::end(cast, call.caller.id, false)
                             ? "You are yourself again"
                             : "You possess nobody");
    }
    const auto found = find_npc(call, call.argument(0));
    if (const Verdict objection = found.id ? check_possession(call, *found.id) : found.objection) {
        return refused_for(*objection);
    }
    routes::possessions::end(cast, call.caller.id, false);
    routes::possessions::begin({cast, *found.id}, call.caller.id,
                               {.source = {call.caller.shown_name()}});
    return Reply::ok(fmt::format("You move and speak as {}, until {}",
                                 describe_npc(call.scene, *found.id), mark("/npc possess off")));
}

Outcome go_backstage(const Call& call, Guest& admin) {
    admin.backstage = is_word(call.argument(0), "on");
    return Reply::ok(admin.backstage ? "NPCs take no notice of you" : "NPCs notice you again");
}

} // namespace

/// A game's console takes a backslash for a slash.
bool looks_like_a_command(std::string_view line) {
    const std::string plain = without_colours(line);
    return without_blanks(plain).starts_with('/') || without_blanks(plain).starts_with('\\');
}

Reply speak_as_npc(Stage& stage, const Caller& caller, std::string_view line) {
    auto& voice = stage.live().audience.guest(caller.id).speaks_as;
    const auto unspoken = [](std::string_view cause, std::string advice) {
        return refused_for({fmt::format("Nobody heard that line: {}", cause), std::move(advice)});
    };
    if (!voice || !stage.scene().cast.contains(*voice) ||
        (caller.permissions & npc_permission) == 0) {
        voice.reset();
        return unspoken("you no longer speak as an NPC", "Your next line is your own");
    }
    if (looks_like_a_command(line)) {
        return unspoken("it begins like a command",
                        mark("/npc as off") + " ends speaking as an NPC");
    }
    std::string_view text = without_blanks(line);
    const bool is_acted = text.size() > 2 && text.starts_with('*') && text.ends_with('*') &&
                          text.find('*', 1) == text.size() - 1;
    text = is_acted ? without_blanks(text.substr(1, text.size() - 2)) : text;
    if (text.empty()) {
        return {};
    }
    routes::Action action{
        is_acted ? "me" : "say", {printable(text)}, {lasting_name(stage.scene().cast, *voice)}};
    const stage::Effect effect = stage.act(action, {}, stage.scene());
    const bool went_well = effect.unable.empty() && !stage.scene().cast.at(*voice).name.empty();
    if (went_well) {
        action.is_step = true;
        stage.recorder().note_step(caller.id, {true, {}, std::move(action)});
    }
    return went_well ? Reply{} : reply_to(stage, effect);
}

std::vector<std::pair<routes::PlayerId, Reply>> overhear(const Stage& stage, const Caller& speaker,
                                                         std::string_view line) {
    std::vector<std::pair<routes::PlayerId, Reply>> told;
    if (!speaker.placement || looks_like_a_command(line)) {
        return told;
    }
    const routes::LiveCast& cast = stage.live();
    for (const routes::Player& player : cast.audience.players()) {
        const auto npc = player.admin && player.id != speaker.id
                             ? routes::voices::listens_at(cast, cast.audience.guest(player.id),
                                                          speaker.placement->position)
                             : std::nullopt;
        if (npc) {
            told.emplace_back(
                player.id,
                Reply::ok(fmt::format("Near {}, {} says: {}", describe_npc(stage.scene(), *npc),
                                      mark(printable(speaker.name, 64)), mark(printable(line)))));
        }
    }
    return told;
}

Commands being_commands() {
    return {
        {.syntax = {{"as", npc_argument({"off"})}},
         .help = "Have an NPC speak your public chat, and hear what is said near it",
         .example = "as guard",
         .run = on_guest(speak_as)},
        {.syntax = {{"listen", who_argument({"off"})}},
         .help = "Hear what is said near an NPC, from anywhere",
         .example = "listen guard",
         .run = on_guest(listen)},
        {.syntax = {{"possess", npc_argument({"off"})}},
         .help = "Move an NPC with your own keys and mouse, and speak as it",
         .example = "possess off",
         .run = on_guest(possess)},
        {.syntax = {{"backstage", on_or_off()}},
         .help = "With on, NPCs take no notice of you",
         .example = "backstage on",
         .run = on_guest(go_backstage)},
    };
}

} // namespace troupe::commands
