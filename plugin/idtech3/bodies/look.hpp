#pragma once

#include "plugin/idtech3/engine/engine.hpp"

namespace troupe::idtech3 {

struct Look {
    std::uint32_t npc = 0;
    std::string name;
    std::string model;

    bool operator==(const Look&) const = default;
};

/// `model` is `name` or `name/skin`.
bool has_model(const Engine& engine, const std::string& model);

/// What the game is told of the body in `slot`.
std::string userinfo_for(const Engine& engine, const Look& look, int slot);

} // namespace troupe::idtech3
