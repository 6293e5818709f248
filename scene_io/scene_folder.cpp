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

bool is_recovery(std::string_view scene_name) {
    return lower_case(scene_name).starts_with("recovery-");
}

SceneFile scene_file_at(const fs::path& path) {
    return {path, text_from(path.stem()), lower_case(text_from(path.stem()))};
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

Versions SceneFolder::versions_of(std::string_view name) const {
    return {path_of(name), data_ / (is_recovery(name) ? "scenes" : "kept")};
}

std::vector<SceneFile> SceneFolder::named_versions(std::string_view name) const {
    std::vector<SceneFile> named;
    int replaced = 0;
    int others = 0;
    for (const Version& version : versions_of(name).list()) {
        const bool was_replaced = version.reason == Version::Reason::replaced ||
                                  version.reason == Version::Reason::reduced;
        const std::string suffix = !was_replaced     ? fmt::format("--{}", ++others)
                                   : ++replaced == 1 ? "--replaced"
                                                     : fmt::format("--replaced--{}", replaced);
        named.push_back({version.path, std::string{name} + suffix, lower_case(name), version});
    }
    return named;
}

std::optional<SceneFile> SceneFolder::find(std::string_view typed) const {
    if (const auto name = scene_name(typed); name && file_exists(path_of(*name))) {
        return scene_file_at(path_of(*name));
    }
    const std::string wanted = lower_case(typed);
    for (const char* suffix : {"--replaced", "--"}) {
        const auto name = scene_name(typed.substr(0, wanted.rfind(suffix)));
        for (const SceneFile& file : name ? named_versions(*name) : std::vector<SceneFile>{}) {
            if (const std::string own = lower_case(file.name);
                wanted == own || wanted == own + std::string{extension}) {
                return file;
            }
        }
    }
    return std::nullopt;
}

void SceneFolder::tidy() const {
    for (const char* folder : {"scenes", "auto", "story", "kept"}) {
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

Versions SceneFolder::story_of(std::string_view map, std::string_view scene) const {
    return {data_ / "story" / fmt::format("{}.{}.txt", stem_for(map, 150), lower_case(scene)),
            data_ / "kept"};
}

} // namespace troupe::scene_io
