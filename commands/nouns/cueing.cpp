#include "commands/nouns/acting.hpp"
#include "commands/nouns/activity.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/references.hpp"
#include "commands/reply/names.hpp"
#include "stage/action/checks.hpp"
#include "stage/scene/mentions.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

namespace control = routes::control;

Reply unused_cue(const Scene& scene, const std::string& cue) {
    std::vector<std::string_view> known;
    for (const auto& [id, route] : scene.routes) {
        std::ranges::transform(route.waypoints, std::back_inserter(known),
                               &routes::Waypoint::await);
    }
    for (const auto& [number, npc] : scene.cast) {
        known.push_back(npc.enter);
    }
    return Reply::warning(sentences(
        fmt::format("Nothing uses the cue {}: no waypoint awaits it, and no NPC enters on it",
                    quote(cue)),
        probably_meant(cue, known)));
}

Outcome raise_cue(const Call& call) {
    const std::string& cue = call.text(0);
    if (const Verdict objection = stage::check_cue(cue)) {
        return refused_for(*objection);
    }
    const bool is_heard = is_listened_for(cue, call.scene);
    if (!is_heard && !call.stage.live().cues.is_awaited(cue)) {
        return unused_cue(call.scene, cue);
    }
    const NpcList released = act(call, {"signal", {cue}}).moved;
    if (released.empty() && is_heard) {
        return Reply::ok("Raised the cue " + mark(cue));
    }
    if (released.empty()) {
        return Reply::ok(sentences(fmt::format("Nobody is waiting for the cue {} now", mark(cue)),
                                   "It counts for whoever comes to a waypoint that awaits it"));
    }
    return Reply::ok(
        fmt::format("The cue {} released {}", mark(cue), describe_npcs(call.scene, released)));
}

bool means_all(const Call& call) {
    return call.parsed.arguments.empty() ||
           std::ranges::count(std::get<Words>(call.argument(0)), "all") > 0;
}

Words who_of(const Call& call) {
    return means_all(call) ? Words{"all"} : std::get<Words>(call.argument(0));
}

Reply report_on(const Call& call, std::string_view done, const NpcList& npcs, std::size_t changed) {
    if (means_all(call) || npcs.size() > 1) {
        return Reply::ok(fmt::format("{} {}", done, count(changed, "NPC")));
    }
    const std::string who = describe_npc(call.scene, npcs.front());
    return Reply::ok(changed > 0 ? fmt::format("{} {}", done, who)
                                 : fmt::format("Nothing to do: {} is {}", who,
                                               describe_activity(call.stage.live(), npcs.front())));
}

Outcome pause_or_resume(const Call& call, std::string_view action, std::string_view done) {
    const auto runs = static_cast<std::size_t>(std::ranges::count(
        call.stage.runs().all(), action == "resume", &stage::Runs::Run::is_held));
    const stage::Effect effect = act(call, {action, {}, who_of(call)});
    if (effect.refusal) {
        return refused_for(*effect.refusal);
    }
    call.footprint->concerns_all = action == "pause" && !effect.moved.empty();
    Reply reply =
        report_on(call, done, *find_who(naming_of(call), who_of(call)).thing, effect.moved.size());
    if (runs > 0 && means_all(call)) {
        reply.lines.back() += " and " + count(runs, "script");
    }
    return reply;
}

Outcome restart(const Call& call) {
    const auto [npcs, objection] = find_who(naming_of(call), who_of(call));
    if (!npcs) {
        return refused_for(objection);
    }
    if (means_all(call)) {
        call.stage.forget_cues();
        call.stage.means().runs.hold_all(false);
    }
    for (const NpcNumber npc : *npcs) {
        control::restart(call.stage.npc(npc));
    }
    return report_on(call, "Restarted", *npcs, npcs->size());
}

} // namespace

Commands cueing_commands() {
    const ValueSyntax who = who_argument();
    return {
        {.syntax = {{"signal", ValueSyntax{Takes::name, "<cue>"}}},
         .help = "Raise a cue, and release whoever waits for it",
         .example = "signal alarm",
         .run = raise_cue},
        {.syntax = {{"pause", who}},
         .help = "Halt an NPC, or every one, in the middle of what it is doing",
         .example = "pause all",
         .run = [](const Call& call) { return pause_or_resume(call, "pause", "Paused"); }},
        {.syntax = {{"resume", optionally(who)}},
         .help = "Let an NPC, or every one, go on after a pause or a stall",
         .example = "resume all",
         .run = [](const Call& call) { return pause_or_resume(call, "resume", "Resumed"); }},
        {.syntax = {{"restart", optionally(who)}},
         .help = "Send an NPC, or every one, back to its mark to start again",
         .example = "restart guard",
         .run = restart},
    };
}

} // namespace troupe::commands
