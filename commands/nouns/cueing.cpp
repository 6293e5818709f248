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

std::function<Outcome(const Call&)> on_one_or_all(Intervention intervention) {
    return [intervention](const Call& call) -> Outcome {
        if (call.parsed.arguments.empty() || call.argument(0) == Value{Keyword{"all"}}) {
            std::size_t changed = 0;
            for (const auto& [number, npc] : call.scene.cast) {
                changed += intervention.act(call.stage.npc(number)) ? 1U : 0U;
            }
            return Reply::ok(fmt::format("{} {}", intervention.done, count(changed, "NPC")));
        }
        const auto found = find_npc(call, call.argument(0));
        if (!found.id) {
            return found.refusal();
        }
        const std::string who = describe_npc(call.scene, *found.id);
        return Reply::ok(intervention.act(call.stage.npc(*found.id))
                             ? fmt::format("{} {}", intervention.done, who)
                             : fmt::format("Nothing to do: {} is {}", who,
                                           describe_activity(call.stage.live(), *found.id)));
    };
}

bool restart_one(const LiveNpc& live) {
    control::restart(live);
    return true;
}

Outcome restart(const Call& call) {
    if (call.parsed.arguments.empty() || call.argument(0) == Value{Keyword{"all"}}) {
        call.stage.forget_cues();
    }
    return on_one_or_all({restart_one, "Restarted"})(call);
}

} // namespace

Commands cueing_commands() {
    return {
        {.syntax = {{"signal", ValueSyntax{Takes::name, "<cue>"}}},
         .help = "Raise a cue, and release whoever waits for it",
         .example = "signal alarm",
         .run = raise_cue},
        {.syntax = {{"pause", npc_argument({"all"})}},
         .help = "Halt an NPC, or every one, in the middle of what it is doing",
         .example = "pause all",
         .run = on_one_or_all({control::pause, "Paused"})},
        {.syntax = {{"resume", optionally(npc_argument({"all"}))}},
         .help = "Let an NPC, or every one, go on after a pause or a stall",
         .example = "resume all",
         .run = on_one_or_all({control::resume, "Resumed"})},
        {.syntax = {{"restart", optionally(npc_argument({"all"}))}},
         .help = "Send an NPC, or every one, back to its mark to start again",
         .example = "restart guard",
         .run = restart},
    };
}

} // namespace troupe::commands
