#include "stage/recording/transcript.hpp"
#include "stage/action/words.hpp"

#include <algorithm>

namespace troupe::stage {

namespace {

using routines::Step;

/// With the 16 units from which an NPC counts as having arrived, and its host's own slack, it
/// stays within 32 units and a second.
constexpr Fidelity for_acting{.distance = 18, .delay = Time{600}, .shortest_halt = Time{400}};
constexpr Fidelity for_patrols{.distance = 16, .shortest_halt = Time{1000}};

/// In whole units, and never down into the floor.
Vector rounded(Vector point) {
    const auto whole = [](double coordinate) {
        return std::clamp(coordinate, -farthest_coordinate, farthest_coordinate) + 0.0;
    };
    return {whole(std::round(point.x)), whole(std::round(point.y)), whole(std::ceil(point.z))};
}

double rounded_yaw(const Sample& sample) {
    return normal_yaw(std::round(sample.placement.yaw));
}

/// A step, and when it is to begin. One that moves an actor also has its end.
struct Beat {
    Time time;
    Step step;
    std::optional<Time> end;
};

/// Adds the beats of one take.
class TakeReader {
public:
    TakeReader(const Recording::Take& take, std::vector<Beat>& beats)
        : actor_{take.actor}, samples_{take.samples}, beats_{beats} {}

    void read(const routes::World& world, std::vector<Time> breaks) {
        add(samples_.front().time, "appear", {},
            Placement{rounded(samples_.front().placement.position),
                      facing_ = rounded_yaw(samples_.front())});
        if (world.emotes().contains("crouch")) {
            add_crouches(breaks);
        }
        std::ranges::sort(breaks);
        const std::vector<Stretch> stretches = stretches_of(samples_, world, for_acting, breaks);
        for (std::size_t index = 0; index < stretches.size(); ++index) {
            add(stretches[index], index + 1 < stretches.size() ? &stretches[index + 1] : nullptr);
        }
    }

private:
    Beat& add(Time time, std::string_view name, Words words, Value where = {}) {
        return beats_.emplace_back(
            Beat{time, {.action = {name, std::move(words), {actor_}, std::move(where), true}}});
    }

    /// The first sample that long after that one, or `last`.
    [[nodiscard]] std::size_t later(std::size_t index, Time time, std::size_t last) const {
        const Time wanted = samples_[index].time + time;
        while (index < last && samples_[index].time < wanted) {
            ++index;
        }
        return index;
    }

    void add_crouches(std::vector<Time>& breaks) {
        constexpr Time shortest{250};
        bool crouches = false;
        for (std::size_t index = 0; index < samples_.size(); ++index) {
            if (samples_[index].crouches != crouches &&
                samples_[later(index, shortest, samples_.size() - 1)].crouches != crouches) {
                crouches = !crouches;
                add(breaks.emplace_back(samples_[index].time), "emote",
                    {crouches ? "crouch" : "none"});
            }
        }
        if (crouches) {
            add(samples_.back().time, "emote", {"none"});
        }
    }

    void add(const Stretch& stretch, const Stretch* next) {

        const Time time = samples_[stretch.first].time;
        if (stretch.kind == Stretch::Kind::halt) {
            add_turns(stretch, next != nullptr);
            return;
        }
        const bool halts = next == nullptr || next->kind == Stretch::Kind::halt;
        facing_ =
            rounded_yaw(samples_[next != nullptr && halts
                                     ? later(stretch.last, for_acting.shortest_halt, next->last)
                                     : stretch.last]);
        const Placement end{rounded(stretch.end), facing_};
        if (stretch.kind == Stretch::Kind::teleport) {
            add(samples_[stretch.last].time, "appear", {}, end);
        } else if (stretch.kind == Stretch::Kind::walk && halts) {
            add(time, "goto", {}, end).end = samples_[stretch.last].time;
        } else {
            add(time, stretch.kind == Stretch::Kind::jump ? "jump" : "pass", {}, end.position).end =
                samples_[stretch.last].time;
            facing_ = yaw_of(stretch.end - samples_[stretch.first].placement.position);
        }
    }

    /// A turn counts where it comes to rest, or has become large. Setting off needs none.
    void add_turns(const Stretch& halt, bool sets_off) {
        constexpr double least_turn = 20;
        constexpr double large_turn = 120;
        constexpr double steady = 3;
        constexpr Time moment{200};
        const Time end = samples_[halt.last].time - (sets_off ? Time{500} : Time{});
        for (std::size_t index = later(halt.first, for_acting.shortest_halt, halt.last);
             index <= halt.last && samples_[index].time <= end; ++index) {
            const double yaw = rounded_yaw(samples_[index]);
            const double turned = std::abs(turn_between(facing_, yaw));
            const bool rests =
                std::abs(turn_between(
                    yaw, rounded_yaw(samples_[later(index, moment, halt.last)]))) <= steady;
            if (turned >= (rests ? least_turn : large_turn)) {
                add(samples_[index].time, "turn", {std::to_string(std::lround(facing_ = yaw))});
            }
        }
    }

    const std::string& actor_;
    const std::vector<Sample>& samples_;
    std::vector<Beat>& beats_;
    double facing_ = 0;
};

std::vector<Beat> beats_of(const Recording& recording, const routes::World& world) {
    std::vector<Beat> beats;
    std::vector<Time> breaks;
    breaks.reserve(recording.typed.size());
    for (const auto& [time, step] : recording.typed) {
        breaks.push_back(time);
    }
    for (const Recording::Take& take : recording.takes) {
        TakeReader{take, beats}.read(world,
                                     {std::ranges::lower_bound(breaks, take.samples.front().time),
                                      std::ranges::upper_bound(breaks, take.samples.back().time)});
    }
    // The actor is in place from the start, however late the acting begins.
    if (!beats.empty()) {
        beats.front().time = {};
    }
    if (!recording.partner.empty()) {
        beats.push_back({{}, {.meanwhile = true, .action = step_that_plays(recording.partner)}});
    }
    for (const auto& [time, step] : recording.typed) {
        beats.push_back({time, step});
    }
    std::ranges::stable_sort(beats, {}, [](const Beat& beat) {
        return std::pair{beat.time, beat.end.has_value()};
    });
    return beats;
}

} // namespace

std::vector<Step> steps_of(const Recording& recording, const routes::World& world) {
    using Tenths = std::chrono::duration<Time::rep, std::deci>;
    std::vector<Beat> beats = beats_of(recording, world);
    std::vector<Step> steps;
    // Each time is rounded against the sum of those before it, so that no error adds up.
    Time reached = beats.empty() ? Time{} : beats.front().time;
    const auto time_until = [&](Time time, Time least) {
        const Time span = std::max<Time>(std::chrono::round<Tenths>(time - reached), least);
        reached += span;
        return span;
    };
    for (Beat& beat : beats) {
        if (const Time wait = beat.time - reached > Tenths{1} ? time_until(beat.time, {}) : Time{};
            wait > Time{}) {
            steps.push_back({.action = {.name = "wait",
                                        .words = {std::to_string(wait.count())},
                                        .is_step = true}});
        }
        if (beat.end) {
            beat.step.action.words = {pace_of_time(time_until(*beat.end, Tenths{1}))};
        }
        steps.push_back(std::move(beat.step));
    }
    // So that the script lasts as long as its last step does.
    if (!steps.empty()) {
        steps.back().meanwhile = false;
    }
    return steps;
}

std::vector<routes::Waypoint> waypoints_of(const Recording& recording, const routes::World& world) {
    std::vector<Sample> samples;
    for (const Recording::Take& take : recording.takes) {
        samples.insert(samples.end(), take.samples.begin(), take.samples.end());
    }
    std::vector<routes::Waypoint> waypoints;
    if (!samples.empty()) {
        waypoints.push_back({rounded(samples.front().placement.position)});
    }
    for (const Stretch& stretch : stretches_of(samples, world, for_patrols)) {
        const Vector end = rounded(stretch.end);
        if (stretch.kind != Stretch::Kind::halt &&
            !routes::has_arrived(end, waypoints.back().position)) {
            waypoints.push_back({end});
        }
        // The first and the last halt are spent on typing.
        if (stretch.kind == Stretch::Kind::halt && stretch.first > 0 &&
            stretch.last + 1 < samples.size()) {
            const Time dwell =
                waypoints.back().dwell.least +
                std::chrono::round<std::chrono::duration<Time::rep, std::ratio<1, 2>>>(
                    samples[stretch.last].time - samples[stretch.first].time);
            waypoints.back().dwell = {dwell, dwell};
            waypoints.back().yaw = rounded_yaw(samples[(stretch.first + stretch.last) / 2]);
        }
    }
    // A loop walks its last leg by itself.
    if (waypoints.size() > 2 && waypoints.back().dwell == TimeRange{} &&
        routes::has_arrived(waypoints.back().position, waypoints.front().position,
                            2 * routes::arrival_radius)) {
        waypoints.pop_back();
    }
    return waypoints;
}

} // namespace troupe::stage
