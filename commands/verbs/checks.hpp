#pragma once

#include "commands/verbs/option.hpp"

/// What several commands ask of their values.
namespace troupe::commands {

/// Objects if there is no such daypart.
Verdict check_daypart(const Call& call, const std::string& name);
/// Objects to a line that a scene could not load again.
Verdict check_line(std::string_view line);

/// Objects to the one word that cannot be a cue.
Verdict check_cue(const std::string& cue);
/// Objects if the host lacks it. A file may name it all the same, and gets a warning in `notes`.
Verdict check_emote(const Call& call, const std::string& emote, Reply& notes);
Verdict check_model(const Call& call, const std::string& model, Reply& notes);

/// Objects unless the caller stands somewhere that a scene can hold.
Verdict check_caller_placement(const Call& call);
Verdict check_position(Vector position);
/// Says so in `notes` if the caller's position is a spectator's camera.
void note_camera(const Call& call, Reply& notes);

} // namespace troupe::commands
