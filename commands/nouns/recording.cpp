#include "commands/checks.hpp"
#include "commands/nouns/acting.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/nouns/script.hpp"
#include "commands/references.hpp"
#include "commands/reply/names.hpp"
#include "stage/action/words.hpp"
#include "stage/recording/transcript.hpp"
#include "stage/scene/sizes.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {

namespace {

using stage::Recording;

std::string target_words(const Recording& recording) {
    const auto* script = std::get_if<std::string>(&recording.target);
    return script != nullptr ? "script " + *script
                             : fmt::format("route {}", number(std::get<RouteId>(recording.target)));
}

const Options<Recording>& recording_options() {
    static const Options<Recording> options{
        {{"with",
          {Takes::name, "<script>"},
          "Play that script meanwhile, and make it a part of this one"},
         [](Draft<Recording>& draft, const Value& value, const Call& call) -> Verdict {
             draft.record.partner = std::get<std::string>(value);
             if (draft.record.partner == call.text(0)) {
                 return Objection{"A script cannot play with itself",
                                  "Record the next part under another name"};
             }
             return call.scene.town.scripts.contains(draft.record.partner)
                        ? Verdict{}
                        : Objection{"There is no script " + quote(draft.record.partner),
                                    mark("/npc script") + " shows them"};
         }},
        {{"as", npc_argument(), "Record your own moves for that NPC, without possessing it"},
         [](Draft<Recording>& draft, const Value& value, const Call& call) -> Verdict {
             const auto found = find_npc(call, value);
             if (!found.id || !call.caller.placement) {
                 return found.id ? Objection{"The console has no moves to record"}
                                 : found.objection;
             }
             draft.record.stand_in = lasting_name(call.scene.cast, *found.id);
             return {};
         }}};
    return options;
}

/// The NPC that the caller possesses, if that script gives it orders.
std::optional<NpcNumber> possessed_actor_in(const Call& call, const std::string& script) {
    const NpcNumber* npc = routines::find_in(call.stage.live().possessed, call.caller.id);
    const auto moves_it = [&](const routines::SharedStep& step) {
        return stage::action_named(step->action.name).is_order &&
               stage::npcs_among(call.scene.cast, step->action.who) == std::vector{*npc};
    };
    return npc != nullptr && std::ranges::any_of(call.scene.town.scripts.at(script).steps, moves_it)
               ? std::optional{*npc}
               : std::nullopt;
}

Reply begin_recording(const Call& call, Recording recording, std::string_view what) {
    if (const Recording* running = call.stage.recorder().of(call.caller.id)) {
        return refused_for(
            {"You are still recording " + mark(target_words(*running)),
             fmt::format("{} keeps that, and {} drops it", mark("/npc end"), mark("/npc cancel"))});
    }
    if (const std::string& partner = recording.partner; !partner.empty()) {
        if (const auto actor = possessed_actor_in(call, partner)) {
            return refused_for({fmt::format("You still possess {}, who acts in script {}",
                                            describe_npc(call.scene, *actor), mark(partner)),
                                "Possess the next actor first"});
        }
        act(call, {"halt", {partner}});
        if (const Verdict objection = act(call, {"play", {partner}}).refusal) {
            return refused_for(*objection);
        }
    }
    recording.admin = call.caller.name;
    recording.is_of_a_player = call.caller.placement.has_value();
    Reply reply = Reply::ok(fmt::format("Recording {} as {}, until {}", what,
                                        mark(target_words(recording)), mark("/npc end")));
    call.stage.recorder().begin(call.caller.id, std::move(recording));
    return reply;
}

Outcome record_script(const Call& call) {
    Draft<Recording> draft{{call.text(0)}};
    if (const Verdict objection = apply_options(recording_options(), draft, call)) {
        return refused_for(*objection);
    }
    Reply reply = begin_recording(call, std::move(draft.record), "what you do");
    if (const auto* script = routines::find_in(call.scene.town.scripts, call.text(0));
        script != nullptr && reply.kind == Reply::Kind::ok) {
        reply.add("It is added after the script's " + count(script->steps.size(), "step"));
    }
    return reply;
}

Outcome record_route(const Call& call, RouteId id) {
    return call.caller.placement ? begin_recording(call, {id}, "your walk")
                                 : Reply::error("The console has no walk to record");
}

/// What does not fit goes on in further scripts.
Outcome keep_steps(const Call& call, const std::string& name, std::vector<routines::Step> steps) {
    const std::size_t too_long = std::erase_if(steps, [&](const routines::Step& step) {
        return check_line(step_line(name, step)).has_value();
    });
    Outcome outcome = Reply::ok(
        sentences(fmt::format("Recorded {} in script {}", count(steps.size(), "step"), mark(name)),
                  steps.empty() ? "" : mark_command("play {}", name) + " plays it"));
    if (too_long > 0) {
        outcome.reply.append(Reply::warning(
            fmt::format("Too long for a scene, and left out: {}", count(too_long, "step"))));
    }
    std::string part = name;
    routines::Script script = routines::record_in(call.scene.town.scripts, name);
    const auto add = [&](routines::Step step) {
        const std::string line = step_line(part, step);
        script.steps.push_back(routines::SharedStep::of(std::move(step), line));
        script.bytes += script.steps.back().bytes;
    };
    int serial = 1;
    for (routines::Step& step : steps) {
        if (script.steps.size() + 1 >= routines::most_steps) {
            std::string next;
            do {
                next = fmt::format("{}-{}", name.substr(0, longest_text - 8), ++serial);
            } while (call.scene.town.scripts.contains(next));
            if (script.steps.size() < routines::most_steps) {
                add({.action = stage::step_that_plays(next)});
            }
            outcome.reply.add("That is full, so it goes on in script " + mark(next));
            outcome.change.put<kinds::Scripts>(std::exchange(part, next),
                                               std::exchange(script, {}));
        }
        add(std::move(step));
    }
    if (!steps.empty()) {
        outcome.change.put<kinds::Scripts>(part, std::move(script));
    }
    // `dispatch` would refuse it too, but only after the recording has been discarded.
    const auto excess = too_large_after(outcome.change, call.scene);
    return excess ? Reply::error(*excess) : std::move(outcome);
}

Outcome keep_waypoints(const Call& call, RouteId id, std::vector<routes::Waypoint> waypoints) {
    const std::uint32_t most = call.limits.settings.max_waypoints;
    if (waypoints.size() < routes::least_waypoints) {
        return Reply::warning(
            fmt::format("You have walked nowhere, so route {} is as it was", mark(id)));
    }
    if (waypoints.size() > most) {
        return refused_for(
            {fmt::format("That walk needs {}, and a route can have {}",
                         count(waypoints.size(), "waypoint"), mark(most)),
             fmt::format("Raise the setting {}, or walk a simpler way", mark("max_waypoints"))});
    }
    if (const auto found = find_route(call, std::int64_t{number(id)}); !found.id) {
        return found.refusal();
    }
    routes::Route route = call.scene.route(id);
    std::uint32_t serial = unused_waypoint_id(route).value;
    for (routes::Waypoint& waypoint : waypoints) {
        waypoint.id = {serial++};
    }
    const std::size_t replaced = std::exchange(route.waypoints, std::move(waypoints)).size();
    Reply reply = Reply::ok(fmt::format("Recorded {} as route {}{}",
                                        count(route.waypoints.size(), "waypoint"), mark(id),
                                        replaced > 0 ? ", in place of its " + mark(replaced) : ""));
    Outcome outcome = storing<kinds::Routes>(id, std::move(route), std::move(reply));
    outcome.change.hints.recorded = true;
    return outcome;
}

/// Objects unless the caller is recording, and recording what the line names if it names anything.
Verdict check_recording(const Call& call, const std::optional<decltype(Recording::target)>& named) {
    const Recording* recording = call.stage.recorder().of(call.caller.id);
    if (recording == nullptr) {
        return Objection{"You are recording nothing",
                         mark("/npc script <name> record") + " begins"};
    }
    if (named && recording->target != *named) {
        return Objection{"You are recording " + mark(target_words(*recording)),
                         mark("/npc end") + " ends that"};
    }
    return {};
}

/// It must be free to play again, in the next take or as a part of this one.
void halt_partner(const Call& call) {
    const std::string& partner = call.stage.recorder().of(call.caller.id)->partner;
    call.stage.means().runs.halt([&](const auto& scripts) { return scripts.contains(partner); });
}

Outcome end_recording(const Call& call, const std::optional<decltype(Recording::target)>& named) {
    if (const Verdict objection = check_recording(call, named)) {
        return refused_for(*objection);
    }
    Recording& recording = *call.stage.recorder().of(call.caller.id);
    recording.is_over = true;
    halt_partner(call);
    const auto* script = std::get_if<std::string>(&recording.target);
    Outcome outcome = script != nullptr
                          ? keep_steps(call, *script, steps_of(recording, call.limits.world))
                          : keep_waypoints(call, std::get<RouteId>(recording.target),
                                           waypoints_of(recording, call.limits.world));
    if (outcome.reply.kind == Reply::Kind::error) {
        outcome.reply.add(fmt::format("The recording waits: {} tries again, and {} drops it",
                                      mark("/npc end"), mark("/npc cancel")));
    } else {
        call.stage.recorder().discard(call.caller.id);
    }
    return outcome;
}

Outcome cancel_recording(const Call& call) {
    if (const Verdict objection = check_recording(call, std::nullopt)) {
        return refused_for(*objection);
    }
    halt_partner(call);
    call.stage.recorder().discard(call.caller.id);
    return Reply::ok("Dropped the recording");
}

} // namespace

Commands recording_commands() {
    const ValueSyntax name{Takes::name, "<script>"};
    return {
        {.syntax = {{"script", name, "record"}, syntax_of(recording_options())},
         .help =
             "Make steps of the actions that you type, and of what you do while you possess an NPC",
         .example = "script entrance record with deal",
         .run = record_script},
        {.syntax = {{"script", name, "end"}},
         .help = "End that recording, and keep it",
         .example = "script take end",
         .run = [](const Call& call) { return end_recording(call, call.text(0)); }},
        {.syntax = {{"route", route_argument(), "record"}},
         .help =
             "Make its waypoints of the way that you walk from now on, with your halts as dwells",
         .example = "route 2 record",
         .run = on_route(record_route)},
        {.syntax = {{"route", route_argument(), "end"}},
         .help = "End that recording, and keep it",
         .example = "route 2 end",
         .run = on_route([](const Call& call, RouteId id) { return end_recording(call, id); })},
        {.syntax = {{"end"}},
         .help = "End whatever you are recording, and keep it",
         .example = "end",
         .run = [](const Call& call) { return end_recording(call, std::nullopt); }},
        {.syntax = {{"cancel"}},
         .help = "Drop what you are recording",
         .example = "cancel",
         .run = cancel_recording},
    };
}

} // namespace troupe::commands
