#include "base/text.hpp"
#include "commands/grammar/line_reader.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/reply/names.hpp"
#include "routes/talking.hpp"
#include "routes/voice.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {

namespace {

using routines::Exchange;
using stage::Menu;

Vector position_of(const Call& call) {
    return call.caller.placement->position;
}

std::optional<NpcNumber> talker_near(const Call& call) {
    return stage::nearest_talker(call.scene.town, call.stage.live(), position_of(call));
}

Reply nobody_near() {
    return refused_for(
        {"Nobody near you has anything to say", "Go closer, to where it can see you"});
}

/// A case comes before the first page.
std::vector<Exchange> offered_by(const routines::Facts& facts, NpcNumber npc,
                                 const std::string& page) {
    return page.empty() && stage::has_a_case(facts, npc)
               ? std::vector<Exchange>{}
               : stage::entries_on_offer(facts, npc, page);
}

Reply show_more(const Call& call, Menu menu) {
    stage::Means& means = call.stage.means();
    menu.first =
        menu.first + Menu::most_shown < menu.entries.size() ? menu.first + Menu::most_shown : 0;
    converse(means, call.caller.id, menu.npc);
    return means.menus.show(call.caller.id, std::move(menu), means.cast);
}

Reply pick_entry(const Call& call, std::int64_t number) {
    stage::Means& means = call.stage.means();
    const routines::Facts facts = means.scheduler.facts(call.caller.id);
    auto menu = means.menus.in_reach(call.caller.id, position_of(call), means.cast);
    if (const auto npc = menu ? std::nullopt : talker_near(call)) {
        menu = {
            .npc = *npc, .opened_at = position_of(call), .entries = offered_by(facts, *npc, "")};
    }
    if (!menu) {
        return nobody_near();
    }
    if (number == 0 && menu->has_more()) {
        return show_more(call, std::move(*menu));
    }
    const std::string advice = mark("/talk") + " shows what you can say";
    if (number < 1 || number > std::ssize(menu->entries)) {
        return refused_for(
            {fmt::format("There is no entry {}", quote(std::to_string(number))), advice});
    }
    const Exchange& entry = menu->entries[static_cast<std::size_t>(number - 1)];
    const auto offered = menu->was_asked ? stage::entries_on_offer(facts, menu->npc, entry.page)
                                         : offered_by(facts, menu->npc, entry.page);
    if (std::ranges::count(offered, entry) == 0) {
        return refused_for({"You can no longer say that", advice});
    }
    // A page that was asked is answered once.
    if (menu->was_asked) {
        means.menus.close(call.caller.id);
    } else {
        means.menus.hide(call.caller.id);
    }
    converse(means, call.caller.id, menu->npc, entry.actions);
    return Reply::ok(fmt::format("You say to {}: \"{}\"",
                                 public_name(call.scene.cast.at(menu->npc)), mark(entry.label)));
}

/// A few lines at once, and then one every few seconds.
bool may_bother_admins(routes::Guest& guest, Time now) {
    constexpr Time each{3000};
    constexpr int at_once = 3;
    const Time due = std::max(guest.admins_rested, now);
    if (due - now >= at_once * each) {
        return false;
    }
    guest.admins_rested = due + each;
    return true;
}

Reply say_to_npc(const Call& call, const std::string& words) {
    stage::Means& means = call.stage.means();
    const auto answering = means.triggers.note_speech(call.caller.id, words);
    const auto npc = answering ? answering : stage::nearest_npc(means.cast, position_of(call));
    if (!npc) {
        return refused_for(
            {"Nobody is near enough to hear you", "Go closer, to where it can see you"});
    }
    if (!answering) {
        if (!may_bother_admins(means.cast.audience.guest(call.caller.id), means.cast.now)) {
            return Reply::error("Wait a moment for an answer");
        }
        means.notices.tell_admins(
            Reply::ok(fmt::format("{} says to {}: {}", mark(call.caller.shown_name()),
                                  describe_npc(call.scene, *npc), mark(words))));
    }
    routes::voices::note_heard(means.cast, call.caller.id, words, npc);
    if (means.cast.state_of(*npc).has_body() &&
        within(means.cast.position_of(*npc), position_of(call), routes::talking::range)) {
        converse(means, call.caller.id, *npc);
    }
    return Reply::ok(
        fmt::format("You say to {}: \"{}\"", public_name(call.scene.cast.at(*npc)), mark(words)));
}

Outcome talk(const Call& call) {
    if (!call.caller.placement || call.caller.spectator) {
        return Reply::error("Only a player on foot can talk");
    }
    if (!call.parsed.arguments.empty()) {
        const auto number = read_whole_word(call.text(0), {Takes::whole});
        return number ? pick_entry(call, std::get<std::int64_t>(*number))
                      : say_to_npc(call, call.text(0));
    }
    const auto npc = talker_near(call);
    Reply reply = npc ? talk_to(call.stage, call.caller, *npc) : nobody_near();
    return reply.lines.empty() ? Reply::ok("You get no answer") : reply;
}

} // namespace

Reply talk_to(Stage& stage, const Caller& caller, NpcNumber npc) {
    stage::Means& means = stage.means();
    const routines::Facts facts = means.scheduler.facts(caller.id);
    if (!offered_by(facts, npc, "").empty()) {
        Reply menu = open_menu(means, caller.id, npc, std::nullopt);
        converse(means, caller.id, npc);
        return menu;
    }
    means.menus.close(caller.id);
    const routes::Actions& actions = stage::answer_of(facts, npc);
    if (actions.empty()) {
        return {};
    }
    converse(means, caller.id, npc, actions);
    return Reply::ok("You talk to " + public_name(stage.scene().cast.at(npc)));
}

Commands talk_commands() {
    return {
        {.syntax = {{"talk",
                     optionally(
                         {.kind = Takes::rest, .label = "<n>|<words>", .most = longest_text})}},
         .help = "For any player: talk to the NPC beside you, pick from its menu, or say something "
                 "to it",
         .example = "talk",
         .run = talk,
         .permissions = 0,
         .stands_alone = true},
    };
}

} // namespace troupe::commands
