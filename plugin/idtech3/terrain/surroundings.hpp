#pragma once

#include "navigation/steering/terrain.hpp"
#include "plugin/idtech3/terrain/game_people.hpp"
#include "plugin/idtech3/terrain/game_world.hpp"
#include "plugin/idtech3/terrain/mesh_source.hpp"

namespace troupe::idtech3 {

using navigation::Terrain;

/// What steering knows of a game, for one map.
struct Surroundings {
    explicit Surroundings(const GameData& game) : world{game}, people{game} {}

    void begin_frame(MeshSource& source) {
        world.forget_entities();
        terrain.begin_frame();
        if (terrain.awaits_mesh() && source.work()) {
            terrain.use(source.mesh().get());
        }
    }

    GameWorld world;
    GamePeople people;
    Terrain terrain{world, people};
};

} // namespace troupe::idtech3
