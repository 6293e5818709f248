#include "navigation/navigator/navigator.hpp"

#include "navigation/navigator/background.hpp"

#include <atomic>

namespace troupe::navigation {

/// What the building thread shares. It writes the level or the failure before the last outcome.
struct Navigator::Work {
    std::atomic<Outcome> outcome = Outcome::reading;
    std::atomic<bool> abandoned = false;
    std::optional<Level> level;
    std::string failure;

    void build(std::string_view map_bytes, const std::filesystem::path& cache_folder) {
        try {
            level.emplace(map_bytes, cache_folder, [this](double /*done*/) {
                if (abandoned) {
                    throw MapError{"its map has ended"};
                }
                outcome = Outcome::building;
            });
            outcome = Outcome::ready;
        } catch (const std::exception& error) {
            failure = error.what();
            outcome = Outcome::failed;
        }
    }
};

Navigator::Navigator(std::string map_bytes, std::filesystem::path cache_folder)
    : work_{std::make_shared<Work>()} {
    run_in_background([work = work_, map = std::move(map_bytes), folder = std::move(cache_folder)] {
        work->build(map, folder);
    });
}

Navigator::~Navigator() {
    work_->abandoned = true;
}

Navigator::Outcome Navigator::outcome() const {
    return work_->outcome;
}

const std::string& Navigator::failure() const {
    return work_->failure;
}

const Level& Navigator::level() const {
    return *work_->level;
}

} // namespace troupe::navigation
