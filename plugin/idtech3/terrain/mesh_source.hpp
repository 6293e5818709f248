#pragma once

#include "navigation/navigator/navigator.hpp"
#include "plugin/idtech3/engine/engine.hpp"

namespace troupe::idtech3 {

/// Gets the mesh of the map that runs. It has the engine read the map's file, a little in each
/// frame, and tells the server's console how it goes. It outlasts a restart.
class MeshSource {
public:
    explicit MeshSource(const Engine& engine) : engine_{engine} {}

    /// With `restarting`, what it has or is building still holds, unless the game type has changed.
    void begin_map(bool restarting);
    void end_map() { file_.reset(); }
    /// Call it in each frame. True once there is a mesh, or never will be.
    bool work();

    /// Null unless it is ready.
    [[nodiscard]] const std::shared_ptr<const navigation::Level>& mesh() const { return mesh_; }
    /// Why it never will be, or "".
    [[nodiscard]] const std::string& failure() const { return failure_; }

private:
    void read_on(navigation::Navigator& navigator);
    void tell_of_end();

    const Engine& engine_;
    std::string map_;
    int game_type_ = 0;
    std::optional<navigation::Navigator> navigator_;
    std::optional<GameFile> file_;
    std::string bytes_;
    std::shared_ptr<const navigation::Level> mesh_;
    std::string failure_;
    bool told_of_building_ = false;
    bool told_of_end_ = false;
};

} // namespace troupe::idtech3
