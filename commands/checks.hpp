#pragma once

#include "commands/option.hpp"
#include "stage/action/checks.hpp"

/// What several commands ask of their values.
namespace troupe::commands {

/// Objects if there is no such daypart.
Verdict check_daypart(const Call& call, const std::string& name);
/// Objects to a line that a scene could not load again.
Verdict check_line(std::string_view line);
/// These two object if the host lacks it.
Verdict check_emote(const Call& call, const std::string& emote);
Verdict check_model(const Call& call, const std::string& model);
Verdict check_position(Vector position);

constexpr std::string_view camera_note =
    "You are a spectator, so this is taken from your camera, even in mid-air";

/// Gives the caller's position and, unless `keep_yaw`, the caller's yaw. It objects unless the
/// caller stands somewhere that a scene can hold, and notes it if that is a spectator's camera.
Verdict take_callers_place(const Call& call, Reply& notes, auto& position, auto& yaw,
                           bool keep_yaw = false) {
    if (!call.caller.placement) {
        return Objection{fmt::format("{} has no position of its own",
                                     call.in_file() ? "A scene file" : "The console"),
                         fmt::format("Give one with {}", mark("at <x> <y> <z>"))};
    }
    if (Verdict objection = check_position(call.caller.placement->position)) {
        return objection;
    }
    position = call.caller.placement->position;
    yaw = keep_yaw ? yaw : call.caller.placement->yaw;
    if (call.caller.spectator) {
        notes.add(std::string{camera_note});
    }
    return {};
}

} // namespace troupe::commands
