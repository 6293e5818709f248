#pragma once

#include "plugin/idtech3/bodies/avatar.hpp"
#include "plugin/idtech3/engine/fault.hpp"
#include "plugin/idtech3/mods/mod.hpp"
#include "plugin/idtech3/players/roster.hpp"

#include <set>

namespace troupe::idtech3 {

/// What all of one map's bodies live in.
struct MapParts {
    Game& game;
    Terrain& terrain;
    Bodies& bodies;
    Roster& roster;
    const Mod& mod;
};

/// Gives the plugin's bodies avatars and moves them, for one map.
class AvatarPool {
public:
    explicit AvatarPool(MapParts parts) : parts_{parts} {}
    AvatarPool(const AvatarPool&) = delete;
    AvatarPool& operator=(const AvatarPool&) = delete;
    virtual ~AvatarPool() = default;

    /// Call it before the game's own frame.
    virtual void frame(Tick tick) = 0;
    /// And this after it.
    virtual void show_emotes() const = 0;

    [[nodiscard]] virtual bool takes_slots() const = 0;
    [[nodiscard]] virtual bool has_model(const std::string& model) const = 0;
    /// How many bodies an empty server could have.
    [[nodiscard]] virtual int most_bodies() const = 0;
    /// Why, if that is 0.
    [[nodiscard]] virtual std::optional<Fault> hindrance() const = 0;
    /// None until a probe has been tried.
    [[nodiscard]] virtual std::optional<Abilities> abilities() const = 0;
    /// What its probe found that bodies cannot do.
    [[nodiscard]] virtual std::vector<Loss> losses() const = 0;
    /// How many fitted at the last count, if there has been one.
    [[nodiscard]] virtual std::optional<int> room() const = 0;

    /// Someone is taking a slot.
    virtual void expect_newcomer() {}
    /// The engine is dropping the body in that slot, as for a kick.
    virtual void on_dropped(int /*slot*/) {}
    /// The map ends. Returns the slots that clients still believe to hold a body.
    virtual std::set<int> dismiss_all() { return {}; }

protected:
    [[nodiscard]] const MapParts& parts() const { return parts_; }
    [[nodiscard]] const Engine& engine() const { return parts_.game.engine(); }

    /// The first body that has no avatar yet, or null.
    [[nodiscard]] Body* next_waiting();
    /// Runs the frame of each.
    void move_all(auto& avatars, Tick tick) const {
        parts_.game.count_figures();
        const bool vulnerable =
            !parts_.bodies.empty() && engine().cvar_number("troupe_vulnerable") != 0;
        for (Avatar& avatar : avatars) {
            if (Body* body = avatar.body_among(parts_.bodies); body == nullptr || body->is_gone()) {
                avatar.idle(tick);
            } else {
                avatar.carry_out(*body, vulnerable, tick);
            }
        }
    }

    /// A body has got its avatar.
    void note_plenty();
    /// None is to be had. If that lasts, the waiting bodies are turned away.
    void note_shortage(const std::string& reason, int time);
    void turn_away_waiting(const std::string& reason);
    /// `sentence` has no full stop. It goes to the server's console and to the admins.
    void announce(const std::string& sentence) const;

private:
    MapParts parts_;
    std::optional<int> short_since_;
    std::string last_shortage_;
};

} // namespace troupe::idtech3
