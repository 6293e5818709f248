#include "commands/nouns/route.hpp"

#include "commands/reply/names.hpp"
#include "commands/reply/obstacle.hpp"
#include "stage/scene/flaws.hpp"
#include "stage/scene/mentions.hpp"

#include <fmt/format.h>

namespace troupe::commands {
namespace {

using routes::Course;
using routes::Measure;
using routes::Waypoint;

class RouteCheck {
public:
    RouteCheck(const Scene& scene, const routes::World& world, RouteId id)
        : scene_{scene}, world_{world}, route_{scene.route(id)}, walkers_{scene.npcs_on(id)},
          patrollers_{scene.patrollers_of(id)} {}

    Reply run() && {
        for (std::size_t index = 0; index < route_.waypoints.size(); ++index) {
            check_footing(index);
            check_cue(index);
        }
        check_reach();
        check_voices();
        const std::string lap = check_legs();
        if (findings_.lines.empty()) {
            findings_.add("Nothing wrong was found");
        }
        if (unsure_) {
            findings_.add("The game cannot tell about its floors or paths now, so straight lines "
                          "were measured");
        }
        findings_.add(lap);
        return std::move(findings_);
    }

private:
    void warn(std::string line) { findings_.append(Reply::warning(std::move(line))); }

    void check_footing(std::size_t index) {
        const Measure drop = world_.drop_at(route_.waypoints[index].position);
        unsure_ = unsure_ || drop.answer == Measure::Answer::unknown;
        if (drop.answer == Measure::Answer::no) {
            warn(fmt::format("Waypoint {} is in a wall", mark(index + 1)));
        } else if (drop.answer == Measure::Answer::yes && drop.length > routes::pit_depth) {
            warn(fmt::format("Waypoint {} has no safe floor under it", mark(index + 1)));
        } else if (drop.answer == Measure::Answer::yes && drop.length > routes::arrival_height) {
            warn(fmt::format("Waypoint {} is in mid-air, {} units above the floor, so NPCs go to "
                             "the floor beneath it",
                             mark(index + 1), mark(std::round(drop.length))));
        }
    }

    void check_cue(std::size_t index) {
        const std::string& cue = route_.waypoints[index].await;
        if (!cue.empty() && cue != routes::player_cue && !raiser_of(cue, scene_)) {
            warn(fmt::format(
                "Waypoint {} awaits the cue {}, which no waypoint signals: only {} releases it",
                mark(index + 1), mark(cue), mark_command("signal {}", cue)));
        }
    }

    /// The waypoints of one lap from `first`, up to its end, a `remove`, or its beginning again.
    [[nodiscard]] std::vector<std::uint32_t> lap_from(std::uint32_t first) const {
        const std::size_t size = route_.waypoints.size();
        const std::size_t legs = route_.mode == routes::Mode::pingpong ? 2 * size - 2 : size;
        std::vector<std::uint32_t> lap;
        for (std::optional course = Course{.index = first}; course && lap.size() <= legs;) {
            lap.push_back(course->index);
            course = route_.waypoints[course->index].remove ? std::nullopt
                                                            : next_course(route_, *course);
        }
        return lap;
    }

    [[nodiscard]] std::set<std::uint32_t> starts() const {
        std::set<std::uint32_t> indices{0};
        for (const NpcNumber walker : walkers_) {
            const auto size = static_cast<std::uint32_t>(route_.waypoints.size());
            indices.insert(std::min(scene_.cast.at(walker).duty.start, size) - 1);
        }
        return indices;
    }

    void check_reach() {
        std::set<std::uint32_t> reached;
        for (const std::uint32_t start : starts()) {
            std::ranges::copy(lap_from(start), std::inserter(reached, reached.end()));
        }
        std::vector<std::string> missed;
        for (std::uint32_t index = 0; index < route_.waypoints.size(); ++index) {
            if (!reached.contains(index)) {
                missed.push_back(fmt::to_string(index + 1));
            }
        }
        if (!missed.empty()) {
            warn(fmt::format("Never reached, after the {} at waypoint {}: waypoint {}",
                             mark("remove"), mark(lap_from(0).back() + 1), list_of(missed)));
        }
    }

    void check_voices() {
        const auto line = std::ranges::find_if(route_.waypoints, [](const Waypoint& waypoint) {
            return !waypoint.word_for("say").empty();
        });
        NpcList speakers;
        std::ranges::set_union(walkers_, patrollers_, std::back_inserter(speakers));
        NpcList nameless;
        std::ranges::copy_if(speakers, std::back_inserter(nameless),
                             [&](NpcNumber walker) { return scene_.cast.at(walker).name.empty(); });
        if (line != route_.waypoints.end() && !nameless.empty()) {
            warn(fmt::format("Waypoint {} has a {} line, but without a name these stay silent: {}",
                             mark(line - route_.waypoints.begin() + 1), mark("say"),
                             describe_npcs(scene_, nameless)));
        }
    }

    [[nodiscard]] Vector footing_of(std::uint32_t index) const {
        const Vector position = route_.waypoints[index].position;
        return routes::floor_far_beneath(world_, position).value_or(position);
    }

    double measure_leg(std::uint32_t from, std::uint32_t to) {
        const Vector start = route_.waypoints[from].position;
        const Vector goal = route_.waypoints[to].position;
        const Measure path = world_.path_between(footing_of(from), footing_of(to));
        unsure_ = unsure_ || path.answer == Measure::Answer::unknown;
        if (path.answer == Measure::Answer::no) {
            warn(sentences(fmt::format("There is no path from waypoint {} to waypoint {}",
                                       mark(from + 1), mark(to + 1)),
                           obstacles_left_-- > 0 ? describe_obstacle(world_, start, goal) : ""));
        }
        return path.answer == Measure::Answer::yes ? path.length : troupe::length(goal - start);
    }

    /// Returns the measure of the lap, at the speed of the route's first NPC.
    std::string check_legs() {
        const std::vector<std::uint32_t> lap = lap_from(0);
        const Speed own = walkers_.empty() ? Speed{} : scene_.cast.at(walkers_.front()).speed;
        const bool closed = lap.size() > 1 && lap.back() == 0;
        double length = 0;
        std::chrono::duration<double> time{};
        bool awaits = false;
        for (std::size_t step = closed ? 1 : 0; step < lap.size(); ++step) {
            const Waypoint& waypoint = route_.waypoints[lap[step]];
            const double leg = step == 0 ? 0 : measure_leg(lap[step - 1], lap[step]);
            length += leg;
            time += std::chrono::duration<double>{
                leg / world_.units_per_second(waypoint.speed.value_or(own))};
            time += (waypoint.dwell.least + waypoint.dwell.most) / 2;
            awaits = awaits || !waypoint.await.empty();
        }
        return fmt::format("A lap is {} units long, and takes about {}{}", mark(std::round(length)),
                           mark(std::chrono::round<Time>(time)),
                           awaits ? ", and whatever is awaited" : "");
    }

    const Scene& scene_;
    const routes::World& world_;
    const routes::Route& route_;
    NpcList walkers_;
    NpcList patrollers_;
    Reply findings_;
    int obstacles_left_ = 2; ///< Naming one costs the host two more searches.
    bool unsure_ = false;
};

} // namespace

Outcome check_route(const Call& call, RouteId id) {
    if (const auto fault = stage::too_short_to_walk(call.scene, id)) {
        return Reply::warning(*fault);
    }
    return RouteCheck{call.scene, call.limits.world, id}.run();
}

} // namespace troupe::commands
