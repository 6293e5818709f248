#pragma once

#include "navigation/map/map_error.hpp"

#include <cstddef>

namespace troupe::navigation {

/// Bounds what reading one map may cost, by throwing a `MapError`. The file's size does not: many
/// brushes may name the same sides, and many doors the same buttons.
class Effort {
public:
    /// A unit is about what it takes to cut one face by one plane.
    void spend(std::size_t work) {
        work_ += work + 10;
        if (work_ > most_work) {
            refuse();
        }
    }

    /// For each brush, facet or box that is kept.
    void count_piece() {
        if (++pieces_ > most_pieces) {
            refuse();
        }
    }

    /// For each step from an entity to one that it names, or that names it.
    void count_link() {
        if (++links_ > most_links) {
            throw MapError{"it is too large: the limit is 250000 links between its entities"};
        }
    }

private:
    static constexpr std::size_t most_work = 200'000'000;
    static constexpr std::size_t most_pieces = 1'000'000;
    static constexpr std::size_t most_links = 250'000;

    [[noreturn]] static void refuse() {
        throw MapError{
            "it is too large: the limit is a million brushes and facets of ordinary size"};
    }

    std::size_t work_ = 0;
    std::size_t pieces_ = 0;
    std::size_t links_ = 0;
};

} // namespace troupe::navigation
