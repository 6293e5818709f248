#include "stage/recording/path.hpp"

#include <algorithm>
#include <utility>

namespace troupe::stage {

namespace {

using Kind = Stretch::Kind;

/// What a body climbs without a jump.
constexpr double stair_height = 18;

/// A walker takes its height from the floor, so only this much tells one way from another.
constexpr double storey = 96;

class Simplifier {
public:
    Simplifier(std::span<const Sample> samples, const routes::World& world,
               const Fidelity& fidelity, std::span<const Time> breaks)
        : samples_{samples}, world_{world}, fidelity_{fidelity}, breaks_{breaks} {
        for (const Sample& sample : samples) {
            points_.push_back(sample.placement.position);
        }
    }

    std::vector<Stretch> run() && {
        std::size_t walk_start = 0;
        for (std::size_t index = 0; index + 1 < samples_.size();) {
            const auto stretch = stretch_from(index);
            if (!stretch) {
                ++index;
                continue;
            }
            // A halt begins and ends a few units from where it is spent.
            if (stretch->kind == Kind::halt) {
                points_[stretch->first] = points_[stretch->last] = stretch->end;
            }
            add_walks(walk_start, index);
            stretches_.push_back(*stretch);
            walk_start = index = stretch->last;
        }
        add_walks(walk_start, samples_.size() - 1);
        return std::move(stretches_);
    }

private:
    [[nodiscard]] Time between(std::size_t first, std::size_t last) const {
        return samples_[last].time - samples_[first].time;
    }

    /// Any but an ordinary walk.
    std::optional<Stretch> stretch_from(std::size_t first) {
        constexpr double longest_step = 64;
        constexpr double fastest = 1.5; // Units a millisecond.
        if (!within(points_[first], points_[first + 1],
                    longest_step +
                        fastest * static_cast<double>(between(first, first + 1).count()))) {
            return Stretch{Kind::teleport, first, first + 1, points_[first + 1]};
        }
        // Otherwise one who creeps would halt again and again, and get nowhere.
        const bool has_just_halted = !stretches_.empty() && stretches_.back().kind == Kind::halt &&
                                     stretches_.back().last == first;
        const auto halt = has_just_halted ? std::nullopt : halt_from(first);
        return halt ? halt : flight_from(first);
    }

    /// On a lift, one halts too.
    [[nodiscard]] std::optional<Stretch> halt_from(std::size_t first) const {
        constexpr double fidgeting = 8;
        std::size_t last = first;
        while (last + 1 < points_.size() &&
               within(level(points_[last + 1]), level(points_[first]), fidgeting)) {
            ++last;
        }
        if (between(first, last) < fidelity_.shortest_halt) {
            return std::nullopt;
        }
        const Vector middle = points_[(first + last) / 2];
        return Stretch{Kind::halt, first, last, {middle.x, middle.y, points_[first].z}};
    }

    [[nodiscard]] bool needs_a_jump(Vector from, Vector to) const {
        constexpr int probes = 8;
        if (world_.free_fraction(from, to) < 1) {
            return true;
        }
        double floor = from.z;
        for (int probe = 1; probe <= probes; ++probe) {
            const Vector point = from + (to - from) * (static_cast<double>(probe) / probes);
            const routes::Measure drop = world_.drop_at(point);
            if (drop.answer != routes::Measure::Answer::yes) {
                return drop.answer == routes::Measure::Answer::no || to.z - from.z > stair_height;
            }
            const double next = probe == probes ? to.z : point.z - drop.length;
            if (next - std::exchange(floor, next) >
                stair_height + length(level(to - from)) / probes) {
                return true;
            }
        }
        return false;
    }

    /// Nothing for a hop or a small drop, which is laid on the ground.
    std::optional<Stretch> flight_from(std::size_t first) {
        constexpr Time longest_flight{4000};
        constexpr Time longest_hop{1000};
        if (samples_[first].is_airborne || !samples_[first + 1].is_airborne) {
            return std::nullopt;
        }
        const auto flies = samples_[first + 1].jumps ? &Sample::jumps : &Sample::is_airborne;
        std::size_t last = first + 1;
        while (last + 1 < samples_.size() && samples_[last].*flies &&
               between(first, last) < longest_flight) {
            ++last;
        }
        // That is swimming, or a floor that the host does not know of.
        if (samples_[last].*flies) {
            return std::nullopt;
        }
        const Vector from = points_[first];
        const Vector to = points_[last];
        if (samples_[first + 1].jumps && needs_a_jump(from, to)) {
            return Stretch{Kind::jump, first, last, to};
        }
        if (between(first, last) > longest_hop || std::abs(to.z - from.z) > 2 * stair_height) {
            return Stretch{Kind::walk, first, last, to};
        }
        for (std::size_t index = first + 1; index < last; ++index) {
            points_[index].z = from.z;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool is_straight(std::size_t first, std::size_t last) const {
        const Vector way = points_[last] - points_[first];
        const auto time = static_cast<double>(between(first, last).count());
        for (std::size_t index = first + 1; index < last; ++index) {
            const Vector gap = points_[index] - points_[first];
            const double share =
                std::clamp(dot(gap, way) / std::max(dot(way, way), 1e-9), 0.0, 1.0);
            const Vector off = gap - way * share;
            const double delay =
                std::abs(share * time - static_cast<double>(between(first, index).count()));
            if (!within(level(off), {}, fidelity_.distance) || std::abs(off.z) > storey ||
                (fidelity_.delay && delay > static_cast<double>(fidelity_.delay->count()))) {
                return false;
            }
        }
        return true;
    }

    /// As far as one straight walk goes. It doubles and then halves, to look at each sample only
    /// a few times.
    [[nodiscard]] std::size_t reach_from(std::size_t first, std::size_t limit) const {
        std::size_t reached = first + 1;
        std::size_t stride = 1;
        for (; reached < limit && is_straight(first, std::min(reached + stride, limit));
             stride *= 2) {
            reached = std::min(reached + stride, limit);
        }
        for (stride /= 2; stride > 0; stride /= 2) {
            reached +=
                reached + stride <= limit && is_straight(first, reached + stride) ? stride : 0;
        }
        return reached;
    }

    /// A walk that goes a little way round its corner would have the next one begin off the path.
    [[nodiscard]] std::size_t corner_before(std::size_t first, std::size_t reached,
                                            std::size_t limit) const {
        const Vector way = level(points_[reach_from(reached, limit)] - points_[first]);
        const auto off = [&](std::size_t index) {
            const Vector gap = points_[index] - points_[first];
            return std::abs(gap.x * way.y - gap.y * way.x);
        };
        std::size_t corner = reached;
        for (std::size_t index = reached - 1;
             index > first && within(points_[index], points_[reached], 3 * fidelity_.distance);
             --index) {
            corner = off(index) > off(corner) + 1 ? index : corner;
        }
        return is_straight(first, corner) ? corner : reached;
    }

    void add_walks(std::size_t first, std::size_t last) {
        while (first < last) {
            const auto next_break = std::ranges::upper_bound(breaks_, samples_[first].time);
            // One just before the end can wait for it.
            const bool interrupts =
                next_break != breaks_.end() && *next_break + Time{300} < samples_[last].time;
            const auto at_break =
                interrupts ? std::ranges::lower_bound(samples_, *next_break, {}, &Sample::time)
                           : samples_.end();
            const std::size_t limit =
                std::min(last, static_cast<std::size_t>(at_break - samples_.begin()));
            const std::size_t reached = reach_from(first, limit);
            const std::size_t end =
                reached < limit ? corner_before(first, reached, limit) : reached;
            stretches_.push_back({Kind::walk, std::exchange(first, end), end, points_[end]});
        }
    }

    std::span<const Sample> samples_;
    const routes::World& world_;
    const Fidelity& fidelity_;
    std::span<const Time> breaks_;
    std::vector<Vector> points_;
    std::vector<Stretch> stretches_;
};

} // namespace

std::vector<Stretch> stretches_of(std::span<const Sample> samples, const routes::World& world,
                                  const Fidelity& fidelity, std::span<const Time> breaks) {
    return samples.empty() ? std::vector<Stretch>{}
                           : Simplifier{samples, world, fidelity, breaks}.run();
}

} // namespace troupe::stage
