#include "navigation/level.hpp"
#include "navigation/navigator/navigator.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <thread>

namespace troupe::navigation {
namespace {

/// What the building thread shares. It writes the level or the failure before the last outcome.
struct Work {
    std::atomic<Navigator::Outcome> outcome = Navigator::Outcome::reading;
    std::atomic<bool> abandoned = false;
    std::optional<Level> level;
    std::string failure;
};

void build(const std::shared_ptr<Work>& work, const std::string& map,
           const std::string& cache_folder) {
    // Frames come first, but at the least priority a busy machine would never finish the mesh.
    constexpr int less_urgent = 5;
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), less_urgent);
    try {
        work->level.emplace(map, cache_folder, [&](double /*done*/) {
            if (work->abandoned) {
                throw MapError{"its map has ended"};
            }
            work->outcome = Navigator::Outcome::building;
        });
        work->outcome = work->level->is_cached() ? Navigator::Outcome::ready
                                                 : Navigator::Outcome::ready_but_not_kept;
    } catch (const std::exception& failure) {
        work->failure = failure.what();
        work->outcome = Navigator::Outcome::failed;
    }
}

/// A thread that starts while this lives gets no signals: the engine ends the game in its handlers.
class SignalBlock {
public:
    SignalBlock() {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, &before_);
    }
    SignalBlock(const SignalBlock&) = delete;
    SignalBlock& operator=(const SignalBlock&) = delete;
    ~SignalBlock() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};

class ThreadedNavigator : public Navigator {
public:
    ThreadedNavigator(std::string map, std::string cache_folder) {
        const SignalBlock block;
        std::thread{build, work_, std::move(map), std::move(cache_folder)}.detach();
    }
    ~ThreadedNavigator() override { work_->abandoned = true; }

    [[nodiscard]] Outcome outcome() const noexcept override { return work_->outcome; }
    [[nodiscard]] const char* failure() const noexcept override { return work_->failure.c_str(); }

    Way find_way(Point from, Point to, std::span<const Penalty> penalties) noexcept override {
        try {
            found_ = level().search(from, to, penalties);
            for (Step& step : found_.steps) {
                step.to = level().solids().clear_of_walls(step.to);
            }
        } catch (const std::exception&) {
            found_ = {};
        }
        return {found_.steps, found_.effort};
    }

    [[nodiscard]] bool is_hazard(Point feet) const noexcept override {
        return level().solids().is_in_hazard(feet) || level().solids().is_carried_off(feet);
    }
    [[nodiscard]] bool has_floor(Point feet) const noexcept override {
        return level().has_floor(feet);
    }

    [[nodiscard]] std::size_t entity_count() const noexcept override {
        return level().map().entities.size();
    }
    [[nodiscard]] const char* entity_value(std::size_t index,
                                           const char* key) const noexcept override {
        const auto& values = level().map().entities[index].values;
        const auto found = values.find(key);
        return found != values.end() ? found->second.c_str() : "";
    }

private:
    [[nodiscard]] const Level& level() const { return *work_->level; }

    std::shared_ptr<Work> work_ = std::make_shared<Work>();
    Search found_;
};

} // namespace

extern "C" [[gnu::visibility("default")]] Navigator*
troupe_start_navigator_1(const char* map, std::size_t size, const char* cache_folder) {
    try {
        return new ThreadedNavigator{{map, size}, cache_folder};
    } catch (const std::exception&) {
        return nullptr;
    }
}

} // namespace troupe::navigation
