#include "plugin/idtech3/terrain/mesh_source.hpp"

#include "plugin/idtech3/engine/game_folders.hpp"
#include "plugin/idtech3/engine/text.hpp"

#include <chrono>
#include <utility>

namespace troupe::idtech3 {

void MeshSource::begin_map(bool restarting) {
    const std::string map = engine_.cvar("mapname");
    const int game_type = engine_.cvar_number("g_gametype");
    told_of_end_ = false;
    if (restarting && navigator_ && map == map_ && game_type == game_type_) {
        return;
    }
    map_ = map;
    game_type_ = game_type;
    mesh_ = nullptr;
    failure_.clear();
    told_of_building_ = false;
    navigator_.emplace("maps/" + map + ".bsp", game_type, game_home(engine_) / "troupe" / "meshes");
}

void MeshSource::read_on(navigation::Navigator& navigator) {
    using Clock = std::chrono::steady_clock;
    constexpr std::size_t piece = 32 << 10;
    // A clock that has been sped up must not make it crawl, nor one that stands still overrun.
    constexpr std::size_t fewest_pieces = 4;
    constexpr std::size_t most_pieces = 64;
    const Clock::time_point end = Clock::now() + std::chrono::microseconds{1500};
    if (!file_) {
        file_.emplace(engine_, navigator.needed_file());
        bytes_ = {};
        bytes_.reserve(std::min(file_->size(), navigation::largest_map));
    }
    if (file_->size() > navigation::largest_map) {
        throw navigation::MapError{"it is larger than the limit of 256 MiB"};
    }
    for (std::size_t pieces = 0; bytes_.size() < file_->size(); ++pieces) {
        if (pieces == most_pieces || (pieces >= fewest_pieces && Clock::now() > end)) {
            return;
        }
        file_->read(std::min(piece, file_->size() - bytes_.size()), bytes_);
    }
    const bool exists = file_->exists();
    file_.reset();
    navigator.supply(exists ? std::optional{std::move(bytes_)} : std::nullopt);
}

void MeshSource::tell_of_end() {
    if (mesh_ == nullptr) {
        engine_.log("This map has no mesh, so NPCs walk straight: " +
                    for_screen(failure_, engine_.spec()) + ".");
        return;
    }
    std::string line = "This map's mesh is ready";
    if (const std::uint32_t count = mesh_->tiles_left_out(); count > 0) {
        line += ", without " + std::to_string(count) + " of its squares, which are too intricate";
    }
    engine_.log(line + (mesh_->is_cached() ? "." : ", but cannot be kept in troupe/meshes."));
}

bool MeshSource::work() {
    using Outcome = navigation::Navigator::Outcome;
    if (navigator_ && mesh_ == nullptr && failure_.empty()) {
        const Outcome outcome = navigator_->outcome();
        if (outcome == Outcome::needs_file) {
            try {
                read_on(*navigator_);
            } catch (const std::exception& error) {
                file_.reset();
                failure_ = error.what();
            }
        } else if (outcome == Outcome::failed) {
            failure_ = navigator_->failure();
        } else if (outcome == Outcome::ready) {
            mesh_ = navigator_->level();
        } else if (outcome == Outcome::building && !std::exchange(told_of_building_, true)) {
            engine_.log("Building this map's mesh. NPCs wait for it before they walk.");
        }
    }
    const bool is_over = mesh_ != nullptr || !failure_.empty();
    if (is_over && !std::exchange(told_of_end_, true)) {
        tell_of_end();
    }
    return is_over;
}

} // namespace troupe::idtech3
