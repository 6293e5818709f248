#pragma once

#include "routes/live_cast.hpp"
#include "routines/script.hpp"
#include "stage/recording/path.hpp"

namespace troupe::stage {

constexpr Time longest_recording = std::chrono::minutes{30};

/// What one admin has done since `record`. Its times count from then.
struct Recording {
    /// The admin's movement for one NPC, without a break.
    struct Take {
        std::string actor; ///< Its key, or its number.
        std::vector<Sample> samples;
    };
    struct Typed {
        Time time;
        routines::Step step;
    };

    std::variant<std::string, routes::RouteId> target; ///< A script, or a route.
    std::string admin;                                 ///< Their name.
    std::string partner;                               ///< The script that plays meanwhile, if any.
    std::string stand_in;       ///< The NPC for whom the admin's own body acts, if any.
    bool is_of_a_player = true; ///< Or else of the console, which never leaves.
    Time start{};
    std::vector<Take> takes;
    std::vector<Typed> typed;
    bool is_in_take = false;
    bool is_over = false; ///< Nothing is added, and it waits to be kept.
};

/// The recordings that admins are making.
class Recorder {
public:
    explicit Recorder(const routes::LiveCast& cast) : cast_{cast} {}

    /// Null if that admin is making none.
    [[nodiscard]] Recording* of(routes::PlayerId admin);
    void begin(routes::PlayerId admin, Recording recording);
    void discard(routes::PlayerId admin) { recordings_.erase(admin); }

    void note_step(routes::PlayerId admin, routines::Step step);
    /// Notes where each admin is. Call it each frame.
    void sample();
    void sample(routes::PlayerId admin);

    /// Marks one as over that must end now, and returns whose it is: its time is up, or its admin
    /// has gone. With `all`, any will do.
    std::optional<routes::PlayerId> take_overdue(bool all);

private:
    const routes::LiveCast& cast_;
    std::map<routes::PlayerId, Recording> recordings_;
};

} // namespace troupe::stage
