#include "commands/grammar/text.hpp"
#include "commands/verbs/references.hpp"
#include "commands/verbs/verbs.hpp"
#include "commands/writing/calendar.hpp"

namespace troupe::commands {
namespace {

using routes::NpcNumber;
using routines::Action;
using routines::Conversation;
using routines::Exchange;

constexpr double talking_range = 160;

void perform(Stage& stage, routes::PlayerId listener, NpcNumber npc, const Action& action) {
    const std::string& first = action.words.front();
    routes::Theatre& theatre = stage.director().theatre();
    switch (action.kind) {
    case Action::Kind::say:
        stage.director().performer(npc).answer(first, listener);
        break;
    case Action::Kind::emote:
        stage.director().performer(npc).play(first);
        break;
    case Action::Kind::set:
        stage.play(set_variable(stage.scene(), first, action.words.back()).change);
        break;
    case Action::Kind::signal:
        routes::direction::raise(theatre, theatre.cues.named(first));
        break;
    case Action::Kind::quest:
        stage.play(turn_quest(stage.scene(), action.words).change);
        break;
    }
}

void perform(Stage& stage, routes::PlayerId listener, NpcNumber npc,
             const routines::Actions& actions) {
    for (const Action& action : actions) {
        perform(stage, listener, npc, action);
    }

    stage.settle();
}

const Conversation& conversation_of(const Stage& stage, NpcNumber npc) {
    return routines::record_in(stage.scene().town.conversations, npc);
}

const Exchange* case_that_holds(const Stage& stage, NpcNumber npc) {
    const auto& cases = conversation_of(stage, npc).cases;
    const auto found = std::ranges::find_if(cases, [&](const Exchange& each) {
        return stage.scheduler().facts().holds(each.condition);
    });
    return found != cases.end() ? &*found : nullptr;
}

/// No entry is on offer while a case holds.
std::vector<Exchange> entries_on_offer(const Stage& stage, NpcNumber npc) {
    std::vector<Exchange> entries;
    if (case_that_holds(stage, npc) == nullptr) {
        std::ranges::copy_if(
            conversation_of(stage, npc).menu, std::back_inserter(entries),
            [&](const Exchange& each) { return stage.scheduler().facts().holds(each.condition); });
    }
    return entries;
}

void open_menu(Stage& stage, const Caller& caller, NpcNumber npc, std::vector<Exchange> entries) {
    const auto players = stage.director().theatre().audience.players();
    std::erase_if(stage.menus(), [&](const auto& entry) {
        return std::ranges::count(players, entry.first, &routes::Player::id) == 0;
    });
    stage.menus()[caller.id] = {npc, caller.placement->position, std::move(entries)};
}

/// The nearest that has anything to say.
std::optional<NpcNumber> nearest_talker(const Call& call) {
    std::optional<NpcNumber> nearest;
    double least = talking_range * talking_range;
    for (const auto& [npc, conversation] : call.scene.town.conversations) {
        const routes::Performer performer = call.stage.director().performer(npc);
        const Vector gap = performer.position() - call.caller.placement->position;
        if (performer.has_body() && dot(gap, gap) <= least) {
            least = dot(gap, gap);
            nearest = npc;
        }
    }
    return nearest;
}

/// The menu that the caller has read, unless the two have parted since.
std::optional<OpenMenu> menu_in_reach(const Call& call) {
    const auto open = call.stage.menus().find(call.caller.id);
    if (open == call.stage.menus().end() || !call.scene.cast.contains(open->second.npc)) {
        return std::nullopt;
    }
    const routes::Performer performer = call.stage.director().performer(open->second.npc);
    const Vector here = call.caller.placement->position;
    const bool together = within(here, performer.position(), talking_range) ||
                          within(here, open->second.opened_at, talking_range);
    return together && performer.has_body() ? std::optional{open->second} : std::nullopt;
}

Reply nobody_near() {
    return refused_for({"Nobody near you has anything to say", "Go closer"});
}

Reply pick(const Call& call) {
    auto menu = menu_in_reach(call);
    if (const auto npc = menu ? std::nullopt : nearest_talker(call)) {
        menu = {.npc = *npc, .entries = entries_on_offer(call.stage, *npc)};
    }
    if (!menu) {
        return nobody_near();
    }
    const std::int64_t number = call.whole(0);
    const std::string advice = mark("/talk") + " shows what you can say";
    if (number < 1 || number > std::ssize(menu->entries)) {
        return refused_for(
            {fmt::format("There is no entry {}", quote(std::to_string(number))), advice});
    }
    const Exchange& entry = menu->entries[static_cast<std::size_t>(number - 1)];
    if (std::ranges::count(entries_on_offer(call.stage, menu->npc), entry) == 0) {
        return refused_for({"You can no longer say that", advice});
    }
    perform(call.stage, call.caller.id, menu->npc, entry.actions);
    return Reply::ok(fmt::format("You say to {}: \"{}\"",
                                 public_name(call.scene.cast.at(menu->npc)), mark(entry.label)));
}

Outcome talk(const Call& call) {
    if (!call.caller.placement || call.caller.spectator) {
        return Reply::error("Only a player on foot can talk");
    }
    if (!call.parsed.arguments.empty()) {
        return pick(call);
    }
    const auto npc = nearest_talker(call);
    Reply reply = npc ? talk_to(call.stage, call.caller, *npc) : nobody_near();
    return reply.lines.empty() ? Reply::ok("You get no answer") : reply;
}

/// By key, number or name. Hidden NPCs are not even looked at, so no answer can tell of them.
std::optional<NpcNumber> with_calendar(const Call& call, const std::string& word) {
    const auto named = find_npc_by_word(call, word).id;
    if (named && call.scene.cast.at(*named).shows_calendar) {
        return named;
    }
    for (const auto& [number, npc] : call.scene.cast.members()) {
        if (npc.shows_calendar && lower_case(without_colours(npc.name)) == lower_case(word)) {
            return number;
        }
    }
    return std::nullopt;
}

Outcome calendar(const Call& call) {
    const auto npc = with_calendar(call, call.text(0));
    if (!npc) {
        return Reply::error("You know of no calendar by that name");
    }
    const bool week = call.parsed.arguments.back() == Value{Keyword{"week"}};
    return (week ? calendar_of_week : calendar_of_day)(call.stage, *npc);
}

} // namespace

Reply talk_to(Stage& stage, const Caller& caller, NpcNumber npc) {
    const std::string who = public_name(stage.scene().cast.at(npc));
    stage.menus().erase(caller.id);
    if (std::vector<Exchange> entries = entries_on_offer(stage, npc); !entries.empty()) {
        Reply reply = Reply::ok(fmt::format("Answer {} with {}", who, mark("/talk <n>")));
        for (const Exchange& entry : entries) {
            reply.add(fmt::format("  {}: \"{}\"", mark(reply.lines.size()), mark(entry.label)));
        }
        open_menu(stage, caller, npc, std::move(entries));
        return reply;
    }
    const Exchange* found = case_that_holds(stage, npc);
    const routines::Actions& actions =
        found != nullptr ? found->actions : conversation_of(stage, npc).otherwise;
    perform(stage, caller.id, npc, actions);
    return actions.empty() ? Reply{} : Reply::ok("You talk to " + who);
}

Commands talk_commands() {
    return {
        {.syntax = {{"talk", optionally({Kind::whole, "<n>"})}},
         .help = "For any player: talk to the NPC beside you, or pick from its menu",
         .example = "talk",
         .run = talk,
         .permissions = 0,
         .stands_alone = true},
        {.syntax = {{"calendar", ValueSyntax{Kind::text, "<npc>"},
                     optionally({.kind = Kind::keyword, .keywords = {"day", "week"}})}},
         .help = "For any player: show where an NPC will be, if its calendar is on",
         .example = "calendar guard week",
         .run = calendar,
         .permissions = 0,
         .stands_alone = true},
    };
}

} // namespace troupe::commands
