#include "plugin/idtech3/effects/sound_file.hpp"

#include "plugin/idtech3/engine/text.hpp"

#include <algorithm>

namespace troupe::idtech3 {
namespace {

/// Plain words between single slashes and dots.
bool is_plain_path(std::string_view path) {
    for (std::size_t end = 0; (end = path.find_first_of("/.")) != std::string_view::npos;) {
        if (!is_plain_word(path.substr(0, end))) {
            return false;
        }
        path.remove_prefix(end + 1);
    }
    return is_plain_word(path);
}

} // namespace

std::optional<std::string> find_sound_file(const Engine& engine, std::string_view name) {
    // A longer one ends some clients.
    constexpr std::size_t longest_path = 63;
    const auto& endings = engine.spec().sound.endings;
    // The games name many a sound `.wav` that is kept in another format.
    const auto* typed = std::ranges::find_if(
        endings, [&](std::string_view ending) { return lower_case(name).ends_with(ending); });
    name.remove_suffix(typed != endings.end() ? typed->size() : 0);
    if (!is_plain_path(name)) {
        return std::nullopt;
    }
    for (const char* folder : {"sound/", ""}) {
        for (const std::string_view ending : endings) {
            std::string path = std::string{folder}.append(name).append(ending);
            if (path.size() <= longest_path && engine.has_file(path)) {
                return path;
            }
        }
    }
    return std::nullopt;
}

} // namespace troupe::idtech3
