#pragma once

#include "plugin/idtech3/bodies/body.hpp"
#include "plugin/idtech3/engine/engine.hpp"

namespace troupe::idtech3 {

/// `model` is `name` or `name/skin`.
bool has_player_model(const Engine& engine, const std::string& model);

/// What the game is told of the body in `slot`.
std::string userinfo_for(const Engine& engine, const Look& look, int slot);

} // namespace troupe::idtech3
