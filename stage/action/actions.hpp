#pragma once

#include "routines/scheduler.hpp"
#include "stage/action/naming.hpp"
#include "stage/action/notices.hpp"
#include "stage/action/occasion.hpp"
#include "stage/scene/change.hpp"

#include <span>

/// The one table of actions. Typed commands, steps, triggers, waypoints and talk all run it.
namespace troupe::stage {

class Runs;
class Triggers;
class OpenMenus;

/// The parts of a running stage that actions reach.
struct Means {
    const Scene& scene;
    routes::LiveCast& cast;
    const routines::Scheduler& scheduler;
    Runs& runs;
    Triggers& triggers;
    OpenMenus& menus;
    Notices& notices;
    /// Writes a change to the story, as no undo step and no unsaved work.
    std::function<void(Change)> write;
    /// Lets routines act on what has been written.
    std::function<void()> catch_up;
    std::uint64_t serial = 0; ///< That of the latest action.
    std::int64_t budget = 0;  ///< The work that is left for steps and triggers in this frame.
};

/// All that an action may use. It changes the scene only through its `Effect`.
struct Acting : Occasion {
    const Scene& scene;
    routes::LiveCast& cast;
    Means& means;
    const routes::Action& action;
    const Words& words;              ///< The action's.
    std::span<const NpcNumber> npcs; ///< Those of its `<who>` who are able.
    std::optional<Whereabouts> where;
};

/// What a script waits for before it goes on.
namespace ending {
struct At {
    Time time;
};
/// Until they have arrived or stalled, or have another order than that one.
struct Arrival {
    NpcList npcs;
    std::uint64_t order = 0;
};
struct Bodies {
    NpcList npcs;
    Time latest;
};
struct Cue {
    std::string name;
};
struct Run {
    std::uint64_t serial = 0;
};
} // namespace ending
using Ending = std::variant<std::monostate, ending::At, ending::Arrival, ending::Bodies,
                            ending::Cue, ending::Run>;

struct Effect {
    /// Whoever ran it decides whether this can be undone. It may touch only the story, since a
    /// waypoint writes it while its NPC holds on to the route and the cast.
    std::optional<Change> change;
    Verdict refusal;
    Reply report;
    NpcList unable; ///< Those who lacked what it needs, and were left out.
    NpcList moved;  ///< Those who halted, went on or entered because of it.
    Ending ending;
    std::optional<Time> due; ///< When it should be over, if it names a time.
    bool is_ignored = false; ///< It was under way already.
};

constexpr bool names_a_player(Takes takes) {
    return takes == Takes::player || takes == Takes::for_player;
}

struct ActionKind {
    struct Parameter {
        ValueSyntax syntax;
        bool optional = false;
    };
    /// As a step, and as a command.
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

    /// How it comes to be a command.
    enum class Command : std::uint8_t {
        generated,
        its_nouns, ///< The command has more to it than the action.
        none,      ///< It is only for scripts.
    };

    std::string_view name; ///< One word, or two.
    Typed typed;
    Command command = Command::generated;
    std::optional<AsOption> option;
    Needs needs = Needs::nothing;
    bool is_order = false; ///< One who is possessed cannot take it.
    /// Objects to words that it could never run with. It may be null.
    Verdict (*check)(const routes::World&, const Words&) = nullptr;
    Effect (*run)(const Acting&) = nullptr;

    /// What `check` says, if it has one.
    [[nodiscard]] Verdict objection_to(const routes::World& world, const Words& words) const {
        return check != nullptr ? check(world, words) : Verdict{};
    }
    /// Whether its `where` can only name a player.
    [[nodiscard]] bool takes_a_player() const;
};

std::span<const ActionKind> all_actions();
/// There must be one.
const ActionKind& action_named(std::string_view name);

/// Gives the action's names their meaning, and runs it.
Effect perform(const routes::Action& action, const Occasion& occasion, const Scene& scene,
               Means& means);
/// The same for one that nobody has typed. It writes the change, takes its cost from the budget,
/// and tells the admins once of a step that cannot be done.
Effect play(const routes::Action& action, const Occasion& occasion, Means& means);
/// Adds a link under that name. False if the chain has run away: the admins are then told.
bool lengthen(Chain& chain, const std::string& name, Notices& notices);

} // namespace troupe::stage
