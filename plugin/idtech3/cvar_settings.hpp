#pragma once

#include "plugin/idtech3/engine/engine.hpp"

#include <map>

namespace troupe::idtech3 {

/// Keeps each of the plugin's settings equal to its cvar, `troupe_<setting>`.
class CvarSettings {
public:
    /// Registers the cvars, and the host's own.
    CvarSettings(const Engine& engine, const troupe_plugin& plugin, troupe_instance* instance);

    /// Passes on those that changed. A value that is refused is reported and set back.
    void update();

private:
    const Engine& engine_;
    const troupe_plugin& plugin_;
    troupe_instance* instance_;
    std::map<std::string, std::string> values_;
};

} // namespace troupe::idtech3
