// What the game itself is asked to do.
#include "stage/action/entries.hpp"

namespace troupe::stage {
namespace {

Effect play_sound(const Acting& acting) {
    const std::string& name = acting.words.front();
    if (std::string cause = acting.cast.world.why_no_sound(name); !cause.empty()) {
        return {.refusal = Objection{std::move(cause)}};
    }
    routes::Outbox& outbox = acting.cast.outbox;
    const auto position = acting.where ? std::optional{acting.where->position} : std::nullopt;
    outbox.push({.what = routes::message::Sound{outbox.keep(name), position}});
    return {.report = Reply::ok(
                fmt::format("Played {} {}", mark(name),
                            acting.where ? "from " + acting.where->shown : "for everyone"))};
}

Effect fire(const Acting& acting) {
    const std::string& target = acting.words.front();
    if (std::string cause = acting.cast.world.why_no_firing(target); !cause.empty()) {
        return {.refusal = Objection{std::move(cause)}};
    }
    routes::Outbox& outbox = acting.cast.outbox;
    outbox.push({.what = routes::message::Fire{outbox.keep(target)}});
    return {.report = Reply::ok("Fired " + mark(target))};
}

} // namespace

std::vector<ActionKind> map_actions() {
    return {
        {.name = "sound",
         .typed = {{{{Takes::text, "<name>"}}, where_parameter(true)},
                   "Play one of the game's sounds, from there or for everyone",
                   "sound sound/world/telein.wav"},
         .run = play_sound},
        {.name = "fire",
         .typed = {{{{Takes::text, "<targetname>"}}},
                   "Use the map's doors, lifts or alarms of that name, as a button would",
                   "fire gate"},
         .run = fire},
    };
}

} // namespace troupe::stage
