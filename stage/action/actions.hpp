#pragma once

#include "base/value.hpp"
#include "routes/live_cast.hpp"
#include "stage/scene/change.hpp"

#include <span>

/// The one table of actions. Typed commands, waypoints and talk all run it.
namespace troupe::stage {

/// What sets an action off.
struct Occasion {
    enum class Cause : std::uint8_t { command, waypoint, talk };

    Cause cause = Cause::command;
    NpcNumber npc{};                        ///< Who acts, for an action that needs one.
    std::optional<routes::PlayerId> player; ///< Who talks to it.
};

/// All that an action may use. It changes the scene only through its `Effect`.
struct Acting : Occasion {
    const Scene& scene;
    routes::LiveCast& cast;
};

struct Effect {
    /// Whoever ran it decides whether this can be undone. It may touch only the story, since a
    /// waypoint writes it while its NPC holds on to the route and the cast.
    std::optional<Change> change;
    Verdict refusal;
    std::vector<NpcNumber> released; ///< Those who went on or entered because of it.
};

struct ActionKind {
    std::string_view name;
    /// What it takes, and what it does, where it is an option of a line.
    ValueSyntax syntax;
    std::string_view help;
    /// Objects to words that it could never run with. It may be null.
    Verdict (*check)(const routes::World&, const Words&);
    Effect (*run)(const Acting&, const Words&);
};

std::span<const ActionKind> all_actions();
/// There must be one.
const ActionKind& action_named(std::string_view name);

/// Objects to the one word that cannot be a cue.
Verdict check_cue(const std::string& cue);
Verdict check_emote(const routes::World& world, const std::string& emote);

} // namespace troupe::stage
