#pragma once

#include "navigation/navigator/navigator.hpp"
#include "plugin/idtech3/terrain/area_graph.hpp"
#include "plugin/idtech3/terrain/bot_library.hpp"
#include "plugin/idtech3/terrain/machinery.hpp"

namespace troupe::idtech3 {

/// What is known of the ways through a map: the bot library's areas, or else a mesh, which is built
/// from the map itself beside the frames. The server's console is told how that goes.
class Ways {
public:
    explicit Ways(const GameData& game);

    void begin_frame(int milliseconds);
    /// Takes the areas or the mesh, once that is there. False while it is awaited.
    bool load();
    /// Whether this frame's searches have taken long enough that others should wait for the next.
    [[nodiscard]] bool is_busy() const;

    [[nodiscard]] bool are_known() const { return !areas_.empty() || mesh_ != nullptr; }
    /// Why they never will be, or "".
    [[nodiscard]] const std::string& failure() const { return failure_; }
    [[nodiscard]] const Machinery& machinery() const { return *machinery_; }

    /// Whether a body there is in lava or slime, or on a jump pad or a teleporter.
    [[nodiscard]] bool is_hazard(Vector point) const;
    /// Whether one leads through `point`, whatever a standing body would bump into.
    [[nodiscard]] bool lead_through(Vector point) const;

    /// Empty with a mesh.
    [[nodiscard]] const AreaGraph& areas() const { return areas_; }
    /// 0 if it is in none.
    [[nodiscard]] std::size_t area_at(Vector point) const;
    [[nodiscard]] std::optional<Path> search_mesh(Vector from, Vector to,
                                                  const Penalties& penalties) const;

private:
    void turn_to_mesh();
    void poll_mesh();
    void fail(const std::string& cause);

    const GameData& game_;
    std::optional<BotLibrary> library_; ///< None if the map has no areas.
    AreaGraph areas_;
    int waited_milliseconds_ = 0;
    std::optional<navigation::Navigator> navigator_;
    const navigation::Level* mesh_ = nullptr; ///< Once it is ready.
    bool told_of_building_ = false;
    std::string failure_;
    mutable std::size_t effort_ = 0; ///< Polygons searched in this frame.
    std::optional<Machinery> machinery_;
};

} // namespace troupe::idtech3
