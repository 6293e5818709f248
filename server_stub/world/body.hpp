#pragma once

#include "server_stub/world/geometry.hpp"
#include "server_stub/world/terrain.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace troupe::server_stub {

/// One NPC's figure. It carries out the plugin's orders as `troupe_host` describes them.
class Body {
public:
    Body(troupe_body_id id, std::uint32_t npc, Vector position, double yaw);

    void place(Vector position, double yaw);
    void walk(const troupe_walk& order, const Terrain& terrain);
    void stop();
    void face(double yaw);
    void hold(std::optional<std::string> emote) { held_emote_ = std::move(emote); }

    /// Moves it at once. A walk goes on from there.
    void push(Vector position, const Terrain& terrain);
    void kill() { status_ = TROUPE_BODY_DEAD; }
    /// Marks a spawn that failed.
    void lose() { status_ = TROUPE_BODY_LOST; }

    /// On the plain floor.
    void step(std::int64_t milliseconds, const Terrain& terrain);
    /// On a map: before the simulation's step, and after it.
    void direct(navigation::Simulation& simulation, const Terrain& terrain);
    void follow(navigation::Simulation& simulation);

    [[nodiscard]] troupe_body report() const;
    [[nodiscard]] troupe_body_id id() const { return id_; }
    [[nodiscard]] std::uint32_t npc() const { return npc_; }
    [[nodiscard]] Vector position() const { return position_; }
    [[nodiscard]] double yaw() const { return yaw_; }
    [[nodiscard]] const std::optional<std::string>& held_emote() const { return held_emote_; }
    [[nodiscard]] bool is_dead() const { return status_ == TROUPE_BODY_DEAD; }
    [[nodiscard]] bool is_lost() const { return status_ == TROUPE_BODY_LOST; }

private:
    [[nodiscard]] bool has_goal() const;
    [[nodiscard]] int number() const { return static_cast<int>(id_.index); }
    void find_path(const Terrain& terrain);
    void renew_stale_path(const Terrain& terrain);
    /// Walks the next stretch as far as `stride` goes. If that is to its end, returns the rest.
    std::optional<double> advance(double stride);

    troupe_body_id id_;
    std::uint32_t npc_;
    std::uint32_t status_ = TROUPE_BODY_STANDING;
    std::uint32_t order_ = 0;
    Vector position_;
    double yaw_;
    bool looks_ahead_ = false;
    Vector goal_;
    Path path_;                ///< What is left of it.
    bool takes_height_ = true; ///< At once, as on the plain floor.
    double speed_ = 0;
    std::uint32_t walk_flags_ = 0;
    std::uint64_t terrain_revision_ = 0;
    std::optional<std::string> held_emote_;
    /// These only on a map.
    bool is_displaced_ = true;            ///< It is not where the simulation has it.
    std::optional<troupe_body> progress_; ///< Of its walk, once that has had a frame.
};

} // namespace troupe::server_stub
