#pragma once

#include "commands/command.hpp"

/// What a scene file has beside commands: its limits, and its `version` and `map` lines.
namespace troupe::scene_io {

/// The latest that can be read. A file is written with the earliest that can hold it.
constexpr std::int64_t scene_version = 2;

/// The whole file.
std::string write_scene(const stage::Scene& scene, std::string_view map);

struct Blank {};
struct VersionLine {
    std::int64_t version;
};
struct MapLine {
    std::string map;
};
struct CommandLine {
    std::string_view command; ///< Without a leading `/npc`.
};
struct BadLine {
    Reply why;
};

using Line = std::variant<Blank, VersionLine, MapLine, CommandLine, BadLine>;

Line classify_line(std::string_view line);

} // namespace troupe::scene_io
