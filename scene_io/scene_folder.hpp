#pragma once

#include "scene_io/versions.hpp"

#include <optional>
#include <vector>

namespace troupe::scene_io {

constexpr std::size_t longest_scene_name = 64;

/// What an admin typed, without `.scene`, if it is a scene's name.
std::optional<std::string> scene_name(std::string_view typed);

bool is_recovery(std::string_view scene_name);

/// A scene's own file, or one of its versions.
struct SceneFile {
    fs::path path;
    std::string name;  ///< What an admin calls this file.
    std::string title; ///< The scene's own name, in lower case.
    std::optional<Version> version;
};

SceneFile scene_file_at(const fs::path& path);

/// Where things are in the data folder.
class SceneFolder {
public:
    explicit SceneFolder(fs::path data_folder) : data_{std::move(data_folder)} {}

    /// The file that has this name in any letter case, or else the one that it would be.
    [[nodiscard]] fs::path path_of(std::string_view name) const;
    /// Every scene file, by name.
    [[nodiscard]] std::vector<fs::path> files() const;

    /// A recovery's lie beside it, where admins look for their work.
    [[nodiscard]] Versions versions_of(std::string_view name) const;
    /// Those, newest first: `<name>--1`, `<name>--2` and so on, and for work that was replaced
    /// `<name>--replaced`, `<name>--replaced--2` and so on.
    [[nodiscard]] std::vector<SceneFile> named_versions(std::string_view name) const;
    /// The scene that an admin typed, or else the version of that name.
    [[nodiscard]] std::optional<SceneFile> find(std::string_view typed) const;

    /// Removes the unfinished files of saves that were cut off.
    void tidy() const;

    /// The scene that loads with `map`. Both throw `FileError`.
    [[nodiscard]] std::optional<std::string> automatic_scene(std::string_view map) const;
    void set_automatic_scene(std::string_view map, const std::optional<std::string>& name) const;

    /// Where the story of that scene is kept between visits to the map.
    [[nodiscard]] Versions story_of(std::string_view map, std::string_view scene) const;
    [[nodiscard]] fs::path import_folder() const { return data_ / "import"; }
    [[nodiscard]] fs::path habits_folder() const { return data_ / "routines"; }

private:
    [[nodiscard]] fs::path automatic_file(std::string_view map) const;

    fs::path data_;
};

} // namespace troupe::scene_io
