#pragma once

#include "stage/action/actions.hpp"
#include "stage/action/lookout.hpp"

#include <deque>

namespace troupe::stage {

/// Notes what sets triggers off, and fires them in that order.
class Triggers {
public:
    explicit Triggers(Means& means);

    /// Since it was made or loaded.
    [[nodiscard]] std::uint64_t firings_of(routines::TriggerId id) const {
        return routines::record_in(states_, id).firings;
    }

    /// On the cast's clock. It means nothing for one that has not fired.
    [[nodiscard]] Time last_firing_of(routines::TriggerId id) const {
        return routines::record_in(states_, id).fired;
    }

    /// The highest since the load. The scene's file may still have a trigger that has been deleted.
    [[nodiscard]] routines::TriggerId highest_id() const { return highest_id_; }

    /// Call it after each change, when the NPCs have been told.
    void note_change(const Change& change);
    /// Call it whenever the audience has been filled in anew.
    void note_players();
    void note_cue(const std::string& cue, const Occasion& cause);
    void note_hurt(NpcNumber npc, routes::PlayerId player);
    /// Returns the nearest NPC who listens for any of those words, and will act on them.
    std::optional<NpcNumber> note_speech(routes::PlayerId speaker, std::string_view line);
    /// For an action that cannot be done in the middle of what sets it off.
    void put_off(const routes::Action& action, Occasion occasion);

    /// Notes what comes of time and of walking. Call it each frame.
    void watch();
    /// Fires what is due, as far as the budget goes. False if there was nothing.
    bool fire_due();

private:
    struct State {
        std::uint64_t firings = 0;
        Time fired{};
        Time rested{};
        std::optional<Time> alarm;
    };
    struct Cue {
        std::string name;
    };
    struct Due {
        std::variant<routines::TriggerId, Cue, routes::Action> what;
        Occasion occasion;
    };

    void index();
    void add(Due due);
    void add(routines::TriggerId id, std::optional<routes::PlayerId> player = {},
             NpcNumber npc = {});
    void watch_clock();
    /// Calls `visit` with the id and the event of each of that kind which is switched on.
    void for_each(routines::Event::Kind kind, const auto& visit) const {
        for (auto next = by_kind_.lower_bound({kind, {}});
             next != by_kind_.end() && next->first == kind; ++next) {
            visit(next->second, means_.scene.town.triggers.at(next->second).event);
        }
    }
    /// What is remembered once it has fired for that player, unless it may fire again.
    [[nodiscard]] std::optional<routines::Recollection>
    memory_of(routines::TriggerId id, std::optional<routes::PlayerId> player) const;
    [[nodiscard]] bool may_fire(routines::TriggerId id,
                                std::optional<routes::PlayerId> player) const;
    void fire(routines::TriggerId id, Occasion occasion);

    Means& means_;
    Lookout lookout_;
    routines::Table<routines::TriggerId, State> states_;
    std::set<std::pair<routines::Event::Kind, routines::TriggerId>> by_kind_;
    std::multimap<std::string, routines::TriggerId> by_cue_;
    std::multimap<routines::GameTime, routines::TriggerId> by_hour_;
    std::set<std::pair<Time, routines::TriggerId>> timers_;
    routines::GameTime clock_seen_ = routines::opening_time;
    std::deque<Due> due_;
    routines::TriggerId highest_id_{};
};

} // namespace troupe::stage
