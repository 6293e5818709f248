#include "commands/nouns/scene_text.hpp"

namespace troupe::commands {
namespace {

using kinds::Section;

std::string group(const std::string& lines) {
    return lines.empty() ? "" : '\n' + lines;
}

std::string write_section(const Scene& scene, Section section) {
    const bool groups_records = section == Section::routes || section == Section::behaviour;
    std::string text;
    kinds::for_each([&]<class Kind>(Kind) {
        if (Kind::section == section && !std::is_same_v<Kind, kinds::Memories>) {
            std::string lines;
            for (const auto& [key, record] : Kind::table(scene)) {
                const std::string own = lines_of(Entry<Kind>{key, record, scene});
                lines += groups_records ? group(own) : own;
            }
            text += groups_records || section == Section::story ? lines : group(lines);
        }
    });
    return text;
}

} // namespace

std::string write_commands(const Scene& scene) {
    std::string memories;
    for (const auto& [key, value] : scene.story.memories) {
        memories += lines_of(Entry<kinds::Memories>{key, value, scene});
    }
    return write_section(scene, Section::routes) + write_section(scene, Section::cast) +
           group(lines_of(scene.town.timekeeping)) + write_section(scene, Section::town) +
           write_section(scene, Section::behaviour) +
           group(clock_lines(scene) + write_section(scene, Section::story)) + group(memories);
}

} // namespace troupe::commands
