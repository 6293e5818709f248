#pragma once

#include "navigation/paths/search.hpp"

namespace troupe::navigation {

/// Finds a whole path, a little at a time: through the doors that open, and by way of the switches
/// of those that need one.
class Planner {
public:
    Planner(const Level& level, const World& world, const Footing& from, const Footing& to,
            Lessons lessons);
    Planner(const Planner&) = delete;
    Planner& operator=(const Planner&) = delete;

    /// True once it is over.
    bool resume(Budget& budget);
    /// Once it is over. None if there is no way.
    [[nodiscard]] std::optional<Path> take_path();

    enum class Access : std::uint8_t { open, opens, needs_switch, closed };
    /// As things will be when the body has come as far as is planned.
    [[nodiscard]] Access access_to(const Search::Crossing& crossing) const;

private:
    [[nodiscard]] bool is_worked(const Machine& machine) const;
    [[nodiscard]] std::vector<const SwitchSpot*> usable_spots(const Machine& machine) const;
    void start_over();
    void begin_search(bool for_ride = false);
    void take_result(Budget& budget);
    /// False if a door would have shut again by the time that the body gets there.
    bool hurry_for_doors();

    const Level& level_;
    const World& world_;
    Footing from_;
    Footing to_;
    Lessons lessons_;
    Path path_;
    /// The gates whose switches are being sought. Each is on the way to a switch of the one before.
    std::vector<Gate> sought_;
    std::vector<const SwitchSpot*> spots_; ///< The goals of the search, if it seeks a switch.
    std::vector<const Switch*> worked_;
    std::optional<Search> search_;
    int searches_ = 0;
    bool found_ = false;
};

} // namespace troupe::navigation
