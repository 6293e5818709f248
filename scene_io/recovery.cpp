#include "scene_io/recovery.hpp"

#include "base/fingerprint.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

namespace troupe::scene_io {
namespace {

using Reason = Version::Reason;

std::string name_for(std::string_view map) {
    std::string name{"recovery-"};
    for (const char character : map) {
        const bool continues_character = (static_cast<unsigned char>(character) & 0xC0) == 0x80;
        if (!continues_character) {
            name.push_back(is_name_character(character) ? character : '_');
        }
    }
    return name.substr(0, longest_scene_name);
}

} // namespace

Recovery::Recovery(SceneFolder folder, std::string_view map)
    : folder_{std::move(folder)}, name_{name_for(map)} {}

void Recovery::take_in_old_files(std::string_view automatic) const {
    constexpr int oldest = 10;
    const Versions versions = folder_.versions_of(name_);
    if (!file_exists(versions.file()) || !versions.list().empty()) {
        return;
    }
    for (const std::string series : {"--replaced", ""}) {
        for (int age = oldest; age > 0; --age) {
            const std::string suffix = age == 1 ? series : fmt::format("{}--{}", series, age);
            const fs::path path =
                folder_.path_of(name_.substr(0, longest_scene_name - suffix.size()) + suffix);
            if (file_exists(path)) {
                versions.take_in(path, series.empty() ? Reason::saved : Reason::replaced);
                if (!suffix.empty() &&
                    lower_case(text_from(path.stem())) != lower_case(automatic)) {
                    remove_file(path);
                }
            }
        }
    }
}

std::optional<SceneFile> Recovery::unsaved_work(bool with_clock) const {
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::days{7};
    std::optional<SceneFile> minor;
    for (SceneFile& file : folder_.named_versions(name_)) {
        const Reason reason = file.version->reason;
        with_clock = with_clock && reason != Reason::settled;
        std::error_code gone;
        if (reason == Reason::settled || reason == Reason::reduced ||
            fs::last_write_time(file.path, gone) < long_ago) {
            continue;
        }
        file.name = file.name == name_ + "--1" ? name_ : file.name;
        if (reason != Reason::minor) {
            return file;
        }
        if (with_clock && !minor) {
            minor = file;
        }
    }
    return minor;
}

void Recovery::write(std::string_view text, Reason reason, std::uint64_t removals) {
    const Versions versions = folder_.versions_of(name_);
    const std::uint64_t fingerprint = fingerprint_of(text);
    const bool is_same = own_ && own_->fingerprint == fingerprint;
    const auto twin = versions.with(fingerprint);
    const Own written{fingerprint, removals, is_same ? own_->is_shared : twin.has_value()};
    versions.write(text, twin && twin->reason == Reason::saved ? Reason::saved : reason,
                   Backup::none);
    const auto earlier =
        own_ && !is_same && !own_->is_shared ? versions.with(own_->fingerprint) : std::nullopt;
    if (earlier && !own_->is_set_aside && removals == own_->removals) {
        versions.drop(earlier->fingerprint);
    } else if (earlier && earlier->reason == Reason::saved) {
        versions.relabel(earlier->fingerprint,
                         own_->is_set_aside ? Reason::replaced : Reason::reduced);
    }
    own_ = written;
}

void Recovery::set_aside() {
    if (own_) {
        own_->is_set_aside = true;
    }
}

void Recovery::note_save() {
    const Versions versions = folder_.versions_of(name_);
    if (const auto loaded = std::exchange(loaded_, std::nullopt)) {
        versions.relabel(*loaded, Reason::settled);
    }
    if (has_this_stage()) {
        versions.relabel(std::exchange(own_, std::nullopt)->fingerprint, Reason::settled);
    }
}

} // namespace troupe::scene_io
