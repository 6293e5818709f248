
#include "commands/checks.hpp"
#include "commands/field.hpp"
#include "commands/nouns/acting.hpp"
#include "commands/nouns/route.hpp"
#include "commands/nouns/steps.hpp"
#include "commands/positions.hpp"
#include "commands/references.hpp"

namespace troupe::commands {
namespace {

using routes::Waypoint;
template <auto Member>
using WaypointField = Field<Waypoint, Member>;

/// A waypoint has each at most once, with one word, and does them in this order.
constexpr std::array<std::string_view, 3> arrival_actions{"emote", "say", "signal"};

Option<Waypoint> on_arrival(std::string_view name, std::string_view help) {
    const stage::ActionKind& kind = stage::action_named(name);
    const auto drop = [name](Waypoint& waypoint) {
        std::erase_if(waypoint.actions,
                      [&](const auto& action) { return action.name == name && !action.is_step; });
    };
    const auto set = [&kind, drop](Draft<Waypoint>& draft, const Value& value, const Call&) {
        drop(draft.record);
        draft.record.actions.push_back(action_from(kind, value));
        std::ranges::stable_sort(draft.record.actions, {}, [](const routes::Action& action) {
            return action.is_step ? arrival_actions.end()
                                  : std::ranges::find(arrival_actions, action.name);
        });
        return Verdict{};
    };
    const auto get = [name](const Waypoint& waypoint) {
        const std::string_view word = waypoint.word_for(name);
        return word.empty() ? Written{} : std::string{word};
    };
    return {{.name = name,
             .value = kind.option->syntax,
             .help = help,
             .takes_speech = name == "say",
             .is_spoken = name == "say"},
            set,
            get,
            drop,
            check_of(kind)};
}

} // namespace

const Options<Waypoint>& waypoint_options() {
    static const Options<Waypoint> position =
        at_and_there<Waypoint>(WaypointField<&Waypoint::position>{
            "at", position_syntax(),
            "Use this position or any <where>, not yours. Your yaw is then not taken either"}
                                   .always_written());
    static const Options<Waypoint> others{
        WaypointField<&Waypoint::yaw>{
            "yaw",
            {Takes::number, "<deg>", {"none"}},
            "Face this way while waiting. With none, keep the direction of arrival"}
            .droppable(),
        WaypointField<&Waypoint::speed>{"speed", speed_syntax(),
                                        "The pace on the way here, in place of the NPC's own"}
            .droppable(),
        WaypointField<&Waypoint::dwell>{
            "dwell",
            {.kind = Takes::duration, .label = "<ms>", .least = 0, .most = longest_wait},
            "Wait here, for up to 24 hours. 3s and 2m work too, and 2s-5s picks a time by chance"}
            .droppable(),
        on_arrival("emote", "Play this emote on arrival"),
        on_arrival(
            "say",
            "Speak one word or one quoted text on arrival. An NPC without a name stays silent"),
        on_arrival("signal", "Raise this cue on arrival"),
        do_option<Waypoint>("Do any action on arrival, in which this is the NPC. It may repeat"),
        WaypointField<&Waypoint::await>{
            "await",
            {Takes::name, "<cue>", {routes::player_cue}},
            "After the dwell, hold for this cue, or until a player is within 128 units"}
            .droppable(),
        WaypointField<&Waypoint::exit>{
            "exit", {}, "End the held emote when the wait ends, or it is carried on"}
            .droppable(),
        WaypointField<&Waypoint::remove>{"remove", {}, "Leave the stage here, after the wait"}
            .droppable(),
    };
    static const Options<Waypoint> options = joined({position, others});
    return options;
}

const Options<Waypoint>& tweak_options() {
    static const Options<Waypoint> here{
        {{"here", {}, "Move it to where you are, facing as you do"},
         [](Draft<Waypoint>& draft, const Value&, const Call& call) {
             return place_at_caller(draft, call);
         }}};
    static const Options<Waypoint> options = with_no(joined({waypoint_options(), here}));
    return options;
}

Verdict place_at_caller(Draft<Waypoint>& draft, const Call& call) {
    return take_callers_place(call, draft.notes, draft.record.position, draft.record.yaw,
                              draft.gave("yaw"));
}

std::string describe_waypoint(const routes::Route& route, std::size_t index) {
    return fmt::format("waypoint {}: {}", mark(index + 1),
                       write_for_reply(options_of(waypoint_options(), route.waypoints[index])));
}

} // namespace troupe::commands
