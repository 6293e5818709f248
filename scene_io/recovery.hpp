#pragma once

#include "scene_io/scene_folder.hpp"

#include <optional>
#include <string>

namespace troupe::scene_io {

/// The unsaved work of one visit to a map. `recovery-<map>` has whatever was written last, by any
/// server, and each stretch of work has a version of its own.
class Recovery {
public:
    Recovery(SceneFolder folder, std::string_view map);

    [[nodiscard]] const std::string& name() const { return name_; }
    /// Whether the work on the stage has been written, as it was at some time.
    [[nodiscard]] bool has_this_stage() const { return own_ && !own_->is_set_aside; }

    /// Makes versions of the numbered files of Troupe 1.0.0, and removes all but the map's
    /// automatic scene. Throws `FileError`.
    void take_in_old_files(std::string_view automatic) const;
    /// The newest work of the past week that nobody has saved since. Work on the clock alone counts
    /// only `with_clock`, and if there is no other.
    [[nodiscard]] std::optional<SceneFile> unsaved_work(bool with_clock) const;

    /// `removals` is `Stage::removals`. Throws `FileError`, and then every earlier recovery is
    /// still there.
    void write(std::string_view text, Version::Reason reason, std::uint64_t removals);
    /// The next text is other work, as after a load.
    void set_aside();
    /// The stage now comes from the bytes that have that fingerprint, or from none.
    void note_load(std::optional<std::uint64_t> fingerprint) { loaded_ = fingerprint; }
    /// The stage has been saved. Throws `FileError`.
    void note_save();

private:
    /// What was last written in this visit.
    struct Own {
        std::uint64_t fingerprint = 0;
        std::uint64_t removals = 0;
        bool is_shared = false; ///< Another visit had left the same bytes.
        bool is_set_aside = false;
    };

    SceneFolder folder_;
    std::string name_;
    std::optional<Own> own_;
    std::optional<std::uint64_t> loaded_; ///< It may be a recovery's.
};

} // namespace troupe::scene_io
