#include "routines/facts.hpp"

#include "routines/spelling.hpp"

namespace troupe::routines {
namespace {

using Kind = Variable::Kind;

std::string about_time(const Timekeeping& timekeeping, GameTime time, Kind kind) {
    if (kind == Kind::hour) {
        // It moves by whole minutes, so `time.hour == 8` holds for one.
        return digits_of(static_cast<double>(time_of_day(time) / one_minute) / 60);
    }
    if (kind == Kind::day) {
        return std::to_string(day_of(time));
    }
    return kind == Kind::weekday ? std::string{weekday_words.at(weekday_of(time))}
                                 : timekeeping.daypart_at(time).name;
}

} // namespace

std::string Facts::about_npc(routes::NpcNumber npc, Kind kind) const {
    if (kind == Kind::routine_mode) {
        return record_in(story.modes, npc);
    }
    const auto found = whereabouts.find(npc);
    if (found == whereabouts.end()) {
        return {};
    }
    const auto& [destination, location, spot] = found->second;
    if (kind == Kind::destination) {
        return destination;
    }
    return kind == Kind::location || location.empty() ? location : spot;
}

std::string Facts::value_of(const Variable& variable) const {
    if (variable.is_time()) {
        return time ? about_time(town.timekeeping, *time, variable.kind) : "";
    }
    if (variable.is_about_npc()) {
        const auto npc = cast.with_key(variable.subject);
        return npc ? about_npc(*npc, variable.kind) : "";
    }
    if (variable.kind == Kind::personal) {
        const std::string* value = find_in(
            story.memories, Recollection{variable.subject == "player"
                                             ? character
                                             : character_called(variable.subject, *audience),
                                         variable.own_name()});
        return value != nullptr ? *value : "";
    }
    if (variable.kind == Kind::free) {
        return record_in(story.variables, variable.name);
    }
    const Quest& quest = record_in(story.quests, variable.subject);
    return variable.kind == Kind::quest_step ? quest.step : std::string{quest.state_word()};
}

bool Facts::holds(const Comparison& comparison) const {
    return comparison.holds_for(value_of(comparison.variable));
}

bool Facts::holds(const Condition& condition) const {
    return condition.truth([this](const Comparison& comparison) {
        // Not even `not` makes a comparison with a missing clock hold.
        if (!time && comparison.variable.is_time()) {
            return Truth::unknown;
        }
        return holds(comparison) ? Truth::yes : Truth::no;
    }) == Truth::yes;
}

} // namespace troupe::routines
