#include "scene_io/recovery.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace troupe::scene_io {
namespace {

constexpr std::string_view prefix = "recovery-";
constexpr std::string_view visits;
constexpr std::string_view replaced = "--replaced";
constexpr int kept_in_series = 10;

std::string name_for(std::string_view map) {
    std::string name{prefix};
    for (const char character : map) {
        const bool continues_character = (static_cast<unsigned char>(character) & 0xC0) == 0x80;
        if (!continues_character) {
            name.push_back(is_name_character(character) ? character : '_');
        }
    }
    return name.substr(0, longest_scene_name);
}

} // namespace

bool is_recovery(std::string_view scene_name) {
    return lower_case(scene_name).starts_with(prefix);
}

Recovery::Recovery(SceneFolder folder, std::string_view map)
    : folder_{std::move(folder)}, name_{name_for(map)} {}

void Recovery::write(std::string_view text) {
    // The new one is safely on disk before any old one is moved or dropped.
    const fs::path newest = path_in(visits, 1);
    const fs::path fresh = with_suffix(newest, ".new");
    replace_file(fresh, text, Backup::none);
    if (newest_ == Newest::of_earlier_visit) {
        make_room(visits);
    } else if (newest_ == Newest::set_aside) {
        make_room(replaced);
        move_file(newest, path_in(replaced, 1));
    }
    move_file(fresh, newest);
    newest_ = Newest::of_this_stage;
}

void Recovery::set_aside() {
    if (newest_ == Newest::of_this_stage) {
        newest_ = Newest::set_aside;
    }
}

void Recovery::make_room(std::string_view series) const {
    int free_age = 1;
    while (free_age < kept_in_series && file_exists(path_in(series, free_age))) {
        ++free_age;
    }
    for (int age = free_age; age > 1; --age) {
        move_file(path_in(series, age - 1), path_in(series, age));
    }
}

fs::path Recovery::path_in(std::string_view series, int age) const {
    const std::string suffix = age == 1 ? std::string{series} : fmt::format("{}--{}", series, age);
    return folder_.path_of(name_.substr(0, longest_scene_name - suffix.size()) + suffix);
}

} // namespace troupe::scene_io
