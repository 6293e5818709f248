#pragma once

#include "commands/grammar/syntax.hpp"

/// `speed`, as NPCs and waypoints both take it.
namespace troupe::commands {

inline ValueSyntax speed_syntax() {
    return {Kind::number, "<units per second>", {"walk", "run"}, 0.1, 100'000};
}

inline routes::Speed speed_from(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return {routes::Gait::exact, *number};
    }
    return {value == Value{Keyword{"run"}} ? routes::Gait::run : routes::Gait::walk};
}

inline Value value_of(routes::Speed speed) {
    if (speed.gait == routes::Gait::exact) {
        return speed.units_per_second;
    }
    return Keyword{speed.gait == routes::Gait::run ? "run" : "walk"};
}

} // namespace troupe::commands
