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

    /// A load has replaced the stage. What this visit wrote is other work than what it will write,
    /// and is then kept under a name that ends in `--replaced`.
    void note_load();

private:
    enum class Newest : std::uint8_t { of_earlier_visit, of_this_stage, of_replaced_stage };

    [[nodiscard]] fs::path path_of_visit(int age) const;
    void age_earlier_visits() const;

    SceneFolder folder_;
    std::string name_;
    Newest newest_ = Newest::of_earlier_visit;
};

} // namespace troupe::scene_io
