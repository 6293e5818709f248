#pragma once

#include "scene_io/scene_folder.hpp"

namespace troupe::scene_io {

bool is_recovery(std::string_view scene_name);

/// The recovery scenes of one visit to a map. The newest is `recovery-<map>`, and those of earlier
/// visits end in `--2` to `--10`.
class Recovery {
public:
    Recovery(SceneFolder folder, std::string_view map);

    [[nodiscard]] const std::string& name() const { return name_; }

    /// Throws `FileError`, and then every earlier recovery is still there.
    void write(std::string_view text);

    /// What this visit has written so far is other work than what it will write next, as after a
    /// load. It is then not overwritten, but kept as one of the last ten that end in `--replaced`.
    void set_aside();

private:
    enum class Newest : std::uint8_t { of_earlier_visit, of_this_stage, set_aside };

    /// Makes the file `<name><series>` free, by moving each to the next of `--2` to `--10`.
    void make_room(std::string_view series) const;
    [[nodiscard]] fs::path path_in(std::string_view series, int age) const;

    SceneFolder folder_;
    std::string name_;
    Newest newest_ = Newest::of_earlier_visit;
};

} // namespace troupe::scene_io
