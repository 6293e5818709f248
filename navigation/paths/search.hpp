#pragma once

#include "navigation/paths/path.hpp"

#include <functional>
#include <queue>
#include <unordered_map>

namespace troupe::navigation {

/// Work that may still be done, in polygons looked at.
using Budget = std::ptrdiff_t;

/// The cheapest way from one point to the nearest of some others, found a little at a time.
/// Detour's own search knows links only between neighbouring tiles, and a teleporter may lead
/// anywhere.
class Search {
public:
    struct Crossing {
        Gate gate;
        bool is_ride = false;
        bool from_deck = false; ///< The body is on that machine already.
    };
    /// What passing a gate costs, in units of walking. Infinite if it cannot be passed.
    using Toll = std::function<double(const Crossing&)>;

    /// `lessons` must outlive it.
    Search(const Level& level, const Footing& from, std::vector<Footing> goals, Toll toll,
           const Lessons& lessons);

    /// True once it is over.
    bool resume(Budget& budget);

    /// Which of the goals it has reached.
    [[nodiscard]] std::optional<std::size_t> goal() const { return goal_; }
    /// The way there, without its start.
    [[nodiscard]] Path steps(Budget& budget) const;
    [[nodiscard]] bool has_reached(Polygon polygon) const { return entries_.contains(polygon); }
    /// Of all the floor that it has reached.
    [[nodiscard]] Vector nearest_to(Vector point) const;

private:
    /// The cheapest way onto one polygon.
    struct Entry {
        double cost = 0;
        Vector point;
        Polygon from = 0;
        const Link* link = nullptr;
        bool is_final = false;
    };
    using Lead = std::pair<double, Polygon>;

    [[nodiscard]] double least_left(Vector point) const;
    [[nodiscard]] double toll_into(Polygon polygon, Polygon from) const;
    [[nodiscard]] Stretch stretch_of(const Link& link) const;
    [[nodiscard]] double penalty_for(Stretch stretch) const;
    [[nodiscard]] std::optional<Gate> main_gate_of(Polygon polygon) const;
    void offer(Polygon polygon, Entry entry);
    void look_around(Polygon polygon, const Entry& here);

    const Level& level_;
    Footing from_;
    std::vector<Footing> goals_;
    Box around_goals_;
    Toll toll_;
    const Lessons& lessons_;
    double from_nearest_exit_ = HUGE_VAL;
    std::unordered_map<Polygon, Entry> entries_;
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads_;
    std::optional<std::size_t> goal_;
};

} // namespace troupe::navigation
