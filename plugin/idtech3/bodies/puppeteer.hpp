#pragma once

#include "plugin/idtech3/bodies/puppet.hpp"
#include "plugin/idtech3/engine/fault.hpp"
#include "plugin/idtech3/mods/mod.hpp"
#include "plugin/idtech3/players/roster.hpp"

#include <set>

namespace troupe::idtech3 {

/// What all of one map's bodies live in.
struct Scenery {
    Game& game;
    Terrain& terrain;
    Bodies& bodies;
    Roster& roster;
    const Mod& mod;
};

/// Gives the plugin's bodies puppets and moves them, for one map.
class Puppeteer {
public:
    explicit Puppeteer(Scenery scenery) : scenery_{scenery} {}
    Puppeteer(const Puppeteer&) = delete;
    Puppeteer& operator=(const Puppeteer&) = delete;
    virtual ~Puppeteer() = default;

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
    [[nodiscard]] const Scenery& scenery() const { return scenery_; }

    /// The first body that has no puppet yet, or null.
    [[nodiscard]] Body* next_waiting();
    /// Runs one puppet's frame.
    void move(Puppet& puppet, bool vulnerable, Tick tick) const;
    [[nodiscard]] bool are_vulnerable() const;

    /// A body has got its puppet.
    void note_plenty();
    /// None is to be had. If that lasts, the waiting bodies are turned away.
    void note_shortage(const std::string& reason, int time);
    void turn_away_waiting(const std::string& reason);
    /// `sentence` has no full stop. It goes to the server's console and to the admins.
    void announce(const std::string& sentence) const;

private:
    Scenery scenery_;
    std::optional<int> short_since_;
    std::string last_shortage_;
};

} // namespace troupe::idtech3
