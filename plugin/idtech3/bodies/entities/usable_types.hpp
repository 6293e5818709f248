#pragma once

#include "plugin/idtech3/bodies/npc_types.hpp"

#include <set>

namespace troupe::idtech3 {

/// The types that bodies can be on one map.
///
/// A type's model, sounds and skeleton take places in tables that the game never empties, and a
/// full one ends the map. So a type is admitted only while all have room to spare.
class UsableTypes {
public:
    explicit UsableTypes(const Engine& engine) : engine_{engine}, types_{read_npc_types(engine)} {}

    [[nodiscard]] bool is_empty() const { return types_.empty(); }
    [[nodiscard]] bool has(const std::string& model) const;

    struct Choice {
        std::string type;    ///< Empty if there is none at all.
        std::string refusal; ///< Why it is another than was asked for. It is given only once.
    };
    /// The type for `model`, or a stand-in.
    Choice choose(const std::string& model);
    /// The game has failed to spawn it.
    void discard(const std::string& type);

private:
    [[nodiscard]] std::string default_type() const;
    /// Returns why not, or "".
    std::string admit(const std::string& type);

    const Engine& engine_;
    NpcTypes types_;
    std::set<std::string> admitted_;
    std::set<std::string> refused_;
    std::set<std::string> skeletons_;
};

} // namespace troupe::idtech3
