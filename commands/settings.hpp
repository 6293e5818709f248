#pragma once

#include "commands/command.hpp"

namespace troupe::commands {

struct Setting {
    OptionSyntax syntax;
    std::variant<std::uint32_t stage::Settings::*, std::string stage::Settings::*> member;
    /// How much of a limit a scene takes, or null. Going lower would save what cannot be loaded.
    std::size_t (*in_use)(const Scene&) = nullptr;
};

std::span<const Setting> all_settings();

/// Returns why nothing was changed, as a plain sentence.
std::optional<std::string> change_setting(stage::Settings& settings, std::string_view name,
                                          std::string_view value, const Scene& scene);

} // namespace troupe::commands
