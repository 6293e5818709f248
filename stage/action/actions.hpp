#pragma once

#include "stage/action/naming.hpp"
#include "stage/scene/change.hpp"

#include <span>

/// The one table of actions. Typed commands, waypoints and talk all run it.
namespace troupe::stage {

/// What sets an action off.
struct Occasion {
    enum class Cause : std::uint8_t { command, waypoint, talk };

    Cause cause = Cause::command;
    NpcNumber npc{};                        ///< Who acts, unless the action says.
    std::optional<routes::PlayerId> player; ///< Who talks to it.
    const routes::Player* admin = nullptr;  ///< Who typed it, if they stand anywhere.
    std::string_view giver;                 ///< For `why` to name.

    /// Only then does anybody read a report.
    [[nodiscard]] bool is_typed() const { return cause == Cause::command; }
};

/// All that an action may use. It changes the scene only through its `Effect`.
struct Acting : Occasion {
    const Scene& scene;
    routes::LiveCast& cast;
    const Words& words;
    std::span<const NpcNumber> npcs; ///< Those of its `<who>` who are able.
    std::optional<Whereabouts> where;
};

struct Effect {
    /// Whoever ran it decides whether this can be undone. It may touch only the story, since a
    /// waypoint writes it while its NPC holds on to the route and the cast.
    std::optional<Change> change;
    Verdict refusal;
    Reply report;
    std::vector<NpcNumber> unable;   ///< Those who lacked what it needs, and were left out.
    std::vector<NpcNumber> released; ///< Those who went on or entered because of it.
};

struct ActionKind {
    struct Parameter {
        ValueSyntax syntax;
        bool optional = false;
    };
    /// As a command of its own.
    struct Typed {
        std::vector<Parameter> parameters;
        std::string_view help;
        std::string_view example;
    };
    /// As an option of a waypoint, a case or a menu entry.
    struct AsOption {
        ValueSyntax syntax;
        std::string_view help;
    };
    /// What each NPC must have.
    enum class Needs : std::uint8_t { nothing, presence, body };

    std::string_view name;
    /// Nothing where the command has more to it than the action, and is its noun's.
    std::optional<Typed> typed;
    std::optional<AsOption> option;
    Needs needs = Needs::nothing;
    /// Objects to words that it could never run with. It may be null.
    Verdict (*check)(const routes::World&, const Words&) = nullptr;
    Effect (*run)(const Acting&) = nullptr;
};

std::span<const ActionKind> all_actions();
/// There must be one.
const ActionKind& action_named(std::string_view name);

/// Gives the action's names their meaning, and runs it.
Effect perform(const routes::Action& action, const Occasion& occasion, const Scene& scene,
               routes::LiveCast& cast);

/// Objects to the one word that cannot be a cue.
Verdict check_cue(const std::string& cue);
Verdict check_emote(const routes::World& world, const std::string& emote);

} // namespace troupe::stage
