#pragma once

#include "routines/town.hpp"

#include <span>

namespace troupe::routines {

/// The places of a town by their tags. It points into the town, until a place changes.
class Directory {
public:
    struct Entry {
        const std::string* key;
        const Place* place;
    };

    explicit Directory(const Town& town);

    /// From west to east.
    [[nodiscard]] std::span<const Entry> tagged(std::string_view tag) const {
        return record_in(tags_, tag).entries;
    }
    [[nodiscard]] bool any_open(std::string_view tag, GameTime time) const;

    struct Search {
        Vector from;
        std::optional<GameTime> open_at;
        const std::string* nearest = nullptr;
        double distance_squared = HUGE_VAL;
        std::size_t looked_at = 0;
    };
    /// Improves on what `search` has found so far, among the places with that tag.
    void look_among(std::string_view tag, Search& search) const;

private:
    struct Tagged {
        std::vector<Entry> entries;
        std::vector<Hours> hours; ///< Those of all the entries, each once.
    };

    Table<std::string, Tagged> tags_;
};

} // namespace troupe::routines
