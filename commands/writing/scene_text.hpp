#pragma once

#include "commands/stage/scene.hpp"

#include <array>

namespace troupe::commands {

/// In the order of `routes::Mode`.
constexpr std::array<std::string_view, 3> mode_words{"loop", "pingpong", "once"};

constexpr std::string_view word_of(routes::Mode mode) {
    return mode_words.at(static_cast<std::size_t>(mode));
}

/// In the order of `routes::Stuck`.
constexpr std::array<std::string_view, 4> stuck_words{"hold", "retry", "skip", "teleport"};

constexpr std::string_view word_of(routes::Stuck stuck) {
    return stuck_words.at(static_cast<std::size_t>(stuck));
}

/// The commands that rebuild `scene`, one a line, with a blank line before each group.
std::string write_commands(const Scene& scene);

} // namespace troupe::commands
