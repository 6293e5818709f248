#include "base/text.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/reply/names.hpp"
#include "routes/talking.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

using routines::Exchange;
using stage::Occasion;
using stage::OpenMenus;

std::optional<NpcNumber> talker_near(const Call& call) {
    return stage::nearest_talker(call.scene.town, call.stage.live(),
                                 call.caller.placement->position);
}

Reply nobody_near() {
    return refused_for(
        {"Nobody near you has anything to say", "Go closer, to where it can see you"});
}

/// The NPC stops for the caller, and answers with the actions.
void converse(Stage& stage, const Caller& caller, NpcNumber npc, const routes::Actions& actions) {
    routes::talking::hear(stage.npc(npc), caller.id, caller.placement->position, [&] {
        stage.run_actions(actions, {Occasion::Cause::talk, npc, caller.id});
    });
}

Reply pick_entry(const Call& call, const OpenMenus& menus) {
    const routines::Facts facts = call.stage.scheduler().facts();
    auto menu = menus.in_reach(call.caller.id, call.caller.placement->position, call.stage.live());
    if (const auto npc = menu ? std::nullopt : talker_near(call)) {
        menu = {.npc = *npc, .entries = stage::entries_on_offer(facts, *npc)};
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
    if (std::ranges::count(stage::entries_on_offer(facts, menu->npc), entry) == 0) {
        return refused_for({"You can no longer say that", advice});
    }
    converse(call.stage, call.caller, menu->npc, entry.actions);
    return Reply::ok(fmt::format("You say to {}: \"{}\"",
                                 public_name(call.scene.cast.at(menu->npc)), mark(entry.label)));
}

Outcome talk(const Call& call, OpenMenus& menus) {
    if (!call.caller.placement || call.caller.spectator) {
        return Reply::error("Only a player on foot can talk");
    }
    if (!call.parsed.arguments.empty()) {
        return pick_entry(call, menus);
    }
    const auto npc = talker_near(call);
    Reply reply = npc ? talk_to(call.stage, menus, call.caller, *npc) : nobody_near();
    return reply.lines.empty() ? Reply::ok("You get no answer") : reply;
}

} // namespace

Reply talk_to(Stage& stage, OpenMenus& menus, const Caller& caller, NpcNumber npc) {
    const std::string who = public_name(stage.scene().cast.at(npc));
    const routines::Facts facts = stage.scheduler().facts();
    menus.close(caller.id);
    if (std::vector<Exchange> entries = stage::entries_on_offer(facts, npc); !entries.empty()) {
        Reply reply = Reply::ok(fmt::format("Answer {} with {}", who, mark("/talk <n>")));
        for (const Exchange& entry : entries) {
            reply.add(fmt::format("  {}: \"{}\"", mark(reply.lines.size()), mark(entry.label)));
        }
        const routes::LiveCast& cast = stage.live();
        const Vector position = caller.placement->position;
        menus.open(caller.id,
                   {npc, position, std::move(entries),
                    cast.world.can_see(position, cast.position_of(npc))},
                   cast.audience);
        converse(stage, caller, npc, {});
        return reply;
    }
    const routes::Actions& actions = stage::answer_of(facts, npc);
    if (actions.empty()) {
        return {};
    }
    converse(stage, caller, npc, actions);
    return Reply::ok("You talk to " + who);
}

Commands talk_commands(OpenMenus& menus) {
    return {
        {.syntax = {{"talk", optionally({Takes::whole, "<n>"})}},
         .help = "For any player: talk to the NPC beside you, or pick from its menu",
         .example = "talk",
         .run = [&menus](const Call& call) { return talk(call, menus); },
         .permissions = 0,
         .stands_alone = true},
    };
}

} // namespace troupe::commands
