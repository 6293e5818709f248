#include "scene_io/recovery.hpp"

#include "commands/grammar/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace troupe::scene_io {
namespace {

constexpr std::string_view prefix = "recovery-";
constexpr std::string_view replaced_suffix = "--replaced";
constexpr int visits_kept = 10;

std::string name_for(std::string_view map) {
    std::string name{prefix};
    for (const char character : map) {
        const bool continues_character = (static_cast<unsigned char>(character) & 0xC0) == 0x80;
        if (!continues_character) {
            name.push_back(commands::is_name_character(character) ? character : '_');
        }
    }
    return name.substr(0, longest_scene_name);
}

std::string with_suffix(const std::string& name, std::string_view suffix) {
    return name.substr(0, longest_scene_name - suffix.size()).append(suffix);
}

} // namespace

bool is_recovery(std::string_view scene_name) {
    return commands::lower_case(scene_name).starts_with(prefix);
}

Recovery::Recovery(SceneFolder folder, std::string_view map)
    : folder_{std::move(folder)}, name_{name_for(map)} {}

void Recovery::write(std::string_view text) {
    // The new one is safely on disk before any old one is moved or dropped.
    const fs::path newest = path_of_visit(1);
    const fs::path fresh = newest.native() + ".new";
    replace_file(fresh, text, Backup::none);
    if (newest_ == Newest::of_earlier_visit) {
        age_earlier_visits();
    } else if (newest_ == Newest::of_replaced_stage) {
        move_file(newest, folder_.path_of(with_suffix(name_, replaced_suffix)));
    }
    move_file(fresh, newest);
    newest_ = Newest::of_this_stage;
}

void Recovery::note_load() {
    if (newest_ == Newest::of_this_stage) {
        newest_ = Newest::of_replaced_stage;
    }
}

fs::path Recovery::path_of_visit(int age) const {
    return folder_.path_of(age == 1 ? name_ : with_suffix(name_, fmt::format("--{}", age)));
}

void Recovery::age_earlier_visits() const {
    int free_age = 1;
    while (free_age < visits_kept && file_exists(path_of_visit(free_age))) {
        ++free_age;
    }
    for (int age = free_age; age > 1; --age) {
        move_file(path_of_visit(age - 1), path_of_visit(age));
    }
}

} // namespace troupe::scene_io
