#include "commands/nouns/acting.hpp"
#include "commands/nouns/activity.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/references.hpp"
#include "commands/reply/names.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

using routes::LiveNpc;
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
    if (!call.stage.live().cues.is_awaited(cue)) {
        return unused_cue(call.scene, cue);
    }
    const std::vector<NpcNumber> released = act(call, {"signal", {cue}}).released;
    if (released.empty()) {
        return Reply::ok(sentences(fmt::format("Nobody is waiting for the cue {} now", mark(cue)),
                                   "It counts for whoever comes to a waypoint that awaits it"));
    }
    return Reply::ok(
        fmt::format("The cue {} released {}", mark(cue), describe_npcs(call.scene, released)));
}

/// One thing to do to an NPC or to all. `act` says whether it changed anything.
struct Intervention {
    bool (*act)(const LiveNpc&);
    std::string_view done;
};

bool means_all(const Call& call) {
    return call.parsed.arguments.empty() ||
           std::ranges::count(std::get<Words>(call.argument(0)), "all") > 0;
}

std::function<Outcome(const Call&)> intervening(Intervention intervention) {
    return [intervention](const Call& call) -> Outcome {
        const auto [npcs, objection] = find_who(
            naming_of(call), means_all(call) ? Words{"all"} : std::get<Words>(call.argument(0)));
        if (!npcs) {
            return refused_for(objection);
        }
        std::size_t changed = 0;
        for (const NpcNumber npc : *npcs) {
            changed += intervention.act(call.stage.npc(npc)) ? 1U : 0U;
        }
        call.footprint->concerns_all = changed > 0 && intervention.act == control::pause;
        if (means_all(call) || npcs->size() > 1) {
            return Reply::ok(fmt::format("{} {}", intervention.done, count(changed, "NPC")));
        }
        const std::string who = describe_npc(call.scene, npcs->front());
        return Reply::ok(changed > 0
                             ? fmt::format("{} {}", intervention.done, who)
                             : fmt::format("Nothing to do: {} is {}", who,
                                           describe_activity(call.stage.live(), npcs->front())));
    };
}

bool restart_one(const LiveNpc& live) {
    control::restart(live);
    return true;
}

Outcome restart(const Call& call) {
    if (means_all(call)) {
        call.stage.forget_cues();
    }
    return intervening({restart_one, "Restarted"})(call);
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
         .run = intervening({control::pause, "Paused"})},
        {.syntax = {{"resume", optionally(who)}},
         .help = "Let an NPC, or every one, go on after a pause or a stall",
         .example = "resume all",
         .run = intervening({control::resume, "Resumed"})},
        {.syntax = {{"restart", optionally(who)}},
         .help = "Send an NPC, or every one, back to its mark to start again",
         .example = "restart guard",
         .run = restart},
    };
}

} // namespace troupe::commands
