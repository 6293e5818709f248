#pragma once

#include "plugin/idtech3/abi/record.hpp"

namespace troupe::idtech3 {

/// A numbered list of names that the game tells all clients. One too many ends the map.
struct NameTable {
    int first_configstring, size;
};

/// What it takes to use a game's own NPC entities as bodies.
struct NpcSpec {
    struct Syscalls {
        int list_files, unlink_entity, shared_buffer;
    };
    /// Of `vmMain`. All but the first are commands of the game's script language.
    struct Calls {
        int spawn_entity, set, use, remove;
    };
    /// The buffer in which those commands find their arguments.
    struct Script {
        Field<int> task, set_entity, entity;
        std::size_t key, value, name;
    };
    struct Entity {
        Field<void*> player;
        Field<const char*> name, kind;
        Field<Vector> lowest, highest;
        Field<int> legs_animation, torso_animation, legs_flip, torso_flip;
        int type;
    };
    struct Player {
        Field<int> legs_timer, legs_animation, standing_height, more_flags, cloak;
        Field<int> forced_pose, forced_movement; ///< By the Force, or by a blow.
        int flying_flag;                         ///< Of `more_flags`.
    };

    Syscalls syscalls;
    Calls calls;
    Script script;
    Entity entity;
    Player player;
    NameTable models;
};

} // namespace troupe::idtech3
