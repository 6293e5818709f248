#include "navigation/navigator/navigator.hpp"

#include "navigation/navigator/background.hpp"

#include <atomic>

namespace troupe::navigation {

/// What the building thread shares. It has the rest to itself while it reads or builds.
struct Navigator::Work {
    std::atomic<Outcome> outcome = Outcome::needs_file;
    std::atomic<bool> abandoned = false;
    std::string map_file;
    int game_type = 0;
    std::filesystem::path cache_folder;
    std::map<std::string, std::optional<std::string>> files;
    std::string needed_file;
    std::optional<Level> level;
    std::string failure;

    Outcome build() {
        const std::string& bytes = files[map_file].value();
        for (const std::string& path : maps_within(bytes, game_type)) {
            if (!files.contains(path)) {
                needed_file = path;
                return Outcome::needs_file;
            }
        }
        Map map =
            read_map(bytes, {game_type, [&](const std::string& path) { return files[path]; }});
        files.clear();
        level.emplace(std::move(map), cache_folder, [this](double /*done*/) {
            if (abandoned) {
                throw MapError{"its map has ended"};
            }
            outcome = Outcome::building;
        });
        return Outcome::ready;
    }
};

Navigator::Navigator(std::string map_file, int game_type, std::filesystem::path cache_folder)
    : work_{std::make_shared<Work>()} {
    work_->needed_file = map_file;
    work_->map_file = std::move(map_file);
    work_->game_type = game_type;
    work_->cache_folder = std::move(cache_folder);
}

Navigator::~Navigator() {
    work_->abandoned = true;
}

Navigator::Outcome Navigator::outcome() const {
    return work_->outcome;
}

const std::string& Navigator::needed_file() const {
    return work_->needed_file;
}

void Navigator::supply(std::optional<std::string> bytes) {
    if (!bytes && work_->needed_file == work_->map_file) {
        work_->failure = "the map cannot be read";
        work_->outcome = Outcome::failed;
        return;
    }
    work_->files[work_->needed_file] = std::move(bytes);
    work_->outcome = Outcome::reading;
    run_in_background([work = work_] {
        try {
            work->outcome = work->build();
        } catch (const std::exception& error) {
            work->failure = error.what();
            work->files.clear();
            work->outcome = Outcome::failed;
        }
    });
}

const std::string& Navigator::failure() const {
    return work_->failure;
}

std::shared_ptr<const Level> Navigator::level() const {
    return {work_, &*work_->level};
}

} // namespace troupe::navigation
