#pragma once

#include "commands/stage/change.hpp"
#include "commands/stage/settings.hpp"
#include "commands/stage/world.hpp"
#include "routes/director.hpp"

namespace troupe::commands {

/// The scene of the current map, and the director who keeps it running.
class Stage {
public:
    Stage(const World& world, routes::Emotes emotes);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] routes::Director& director() { return director_; }
    [[nodiscard]] const routes::Director& director() const { return director_; }
    [[nodiscard]] const routes::Emotes& emotes() const { return director_.theatre().emotes; }
    [[nodiscard]] routes::Time now() const { return director_.theatre().now; }
    [[nodiscard]] const std::string& map() const { return map_; }
    /// Grows with every change that is applied.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// The one way in which the scene changes. The running NPCs follow.
    void apply(Change change);

    /// Every NPC gives up its body and starts again from its mark.
    void restart_with_new_bodies();
    /// Empties the stage for another map.
    void reset(std::string_view map);
    /// See `change_setting`.
    std::optional<std::string> configure(std::string_view name, std::string_view value);

private:
    void follow(const Change& change);

    const World& world_;
    Settings settings_;
    Scene scene_;
    routes::Director director_;
    std::string map_;
    std::uint64_t revision_ = 0;
};

} // namespace troupe::commands
