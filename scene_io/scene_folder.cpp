#include "scene_io/scene_folder.hpp"

#include "base/text.hpp"
#include "scene_io/disk/encoding.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace troupe::scene_io {
namespace {

constexpr std::string_view extension = ".scene";

std::string stem_for(std::string_view map, std::size_t longest) {
    std::string stem;
    for (const char character : lower_case(map)) {
        stem += is_name_character(character)
                    ? std::string{character}
                    : fmt::format("%{:02x}", static_cast<unsigned char>(character));
    }
    return stem.substr(0, longest);
}

} // namespace

std::optional<std::string> scene_name(std::string_view typed) {
    if (lower_case(typed).ends_with(extension)) {
        typed.remove_suffix(extension.size());
    }
    const bool valid = !typed.empty() && typed.size() <= longest_scene_name &&
                       std::ranges::all_of(typed, is_name_character);
    return valid ? std::optional{std::string{typed}} : std::nullopt;
}

fs::path SceneFolder::path_of(std::string_view name) const {
    const std::string file = fmt::format("{}{}", name, extension);
    // By the listing, since Windows says that a file exists in whatever letter case is asked for.
    std::optional<fs::path> alike;
    for (const fs::path& path : files()) {
        const std::string listed = text_from(path.filename());
        if (listed == file || (!alike && lower_case(listed) == lower_case(file))) {
            alike = path;
        }
    }
    return alike.value_or(data_ / "scenes" / file);
}

std::vector<fs::path> SceneFolder::files() const {
    std::vector<fs::path> paths;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator{data_ / "scenes", missing}) {
        const std::string file = text_from(entry.path().filename());
        if (lower_case(file).ends_with(extension) && scene_name(file)) {
            paths.push_back(entry.path());
        }
    }
    std::ranges::sort(paths, {}, [](const fs::path& path) {
        return std::pair{lower_case(text_from(path.stem())), path.filename()};
    });
    return paths;
}

void SceneFolder::tidy() const {
    for (const char* folder : {"scenes", "auto", "story"}) {
        remove_leftovers(data_ / folder);
    }
}

std::optional<std::string> SceneFolder::automatic_scene(std::string_view map) const {
    const fs::path file = automatic_file(map);
    if (!file_exists(file)) {
        return std::nullopt;
    }
    const std::string text = decode_text(read_start(file, 1024));
    std::string_view lines = text;
    auto name = scene_name(take_line(lines));
    if (!name) {
        throw FileError{fmt::format("{} does not hold a scene's name", text_from(file))};
    }
    return name;
}

void SceneFolder::set_automatic_scene(std::string_view map,
                                      const std::optional<std::string>& name) const {
    if (name) {
        replace_file(automatic_file(map), *name + '\n', Backup::none);
    } else {
        remove_file(automatic_file(map));
    }
}

// A file for each map, so that servers which share the folder do not overwrite each other's.
fs::path SceneFolder::automatic_file(std::string_view map) const {
    return data_ / "auto" / (stem_for(map, 200) + ".txt");
}

fs::path SceneFolder::story_file(std::string_view map, std::string_view scene) const {
    return data_ / "story" / fmt::format("{}.{}.txt", stem_for(map, 150), lower_case(scene));
}

} // namespace troupe::scene_io
