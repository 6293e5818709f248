#include "commands/checks.hpp"

#include "base/text.hpp"

namespace troupe::commands {

Verdict check_daypart(const Call& call, const std::string& name) {
    return stage::check_daypart(call.scene.town.timekeeping, name);
}

Verdict check_line(std::string_view line) {
    // A merge may give the NPCs and routes in it longer numbers.
    constexpr std::size_t longest = longest_command - 32;
    if (line.size() <= longest) {
        return std::nullopt;
    }
    return Objection{fmt::format("In a scene that would be a line of {} bytes", mark(line.size())),
                     fmt::format("The limit is {}", mark(longest))};
}

Verdict check_emote(const Call& call, const std::string& emote) {
    return stage::check_emote(call.limits.world, emote);
}

Verdict check_model(const Call& call, const std::string& model) {
    if (!call.limits.world.lacks_model(model)) {
        return std::nullopt;
    }
    return Objection{.fault = fmt::format("This game has no model {}", quote(model)),
                     .advice = "Name one that players can choose",
                     .host_lacks = true};
}

Verdict check_position(Vector position) {
    const auto fits = [](double coordinate) { return std::abs(coordinate) <= farthest_coordinate; };
    if (fits(position.x) && fits(position.y) && fits(position.z)) {
        return std::nullopt;
    }
    return Objection{fmt::format("The position {} is too far out", mark(position)),
                     fmt::format("Coordinates go from {} to {}", mark(-farthest_coordinate),
                                 mark(farthest_coordinate))};
}

} // namespace troupe::commands
