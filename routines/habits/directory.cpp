#include "routines/habits/directory.hpp"

namespace troupe::routines {
namespace {

double x_of(const Directory::Entry& entry) {
    return entry.place->centre.position.x;
}

} // namespace

Directory::Directory(const Town& town) {
    for (const auto& [key, place] : town.places) {
        for (const std::string& tag : place.tags) {
            tags_[tag].entries.push_back({&key, &place});
            tags_[tag].hours.push_back(place.open.value_or(Hours{}));
        }
    }
    for (auto& [tag, tagged] : tags_) {
        auto& [entries, hours] = tagged;
        std::ranges::stable_sort(entries, {}, x_of);
        std::ranges::sort(hours, {}, [](Hours each) { return std::pair{each.from, each.to}; });
        hours.erase(std::unique(hours.begin(), hours.end()), hours.end());
    }
}

bool Directory::any_open(std::string_view tag, GameTime time) const {
    return std::ranges::any_of(record_in(tags_, tag).hours,
                               [&](Hours hours) { return hours.contains(time_of_day(time)); });
}

// It goes outward both ways, until the difference in X alone is too great.
void Directory::look_among(std::string_view tag, Search& search) const {
    if (search.open_at && !any_open(tag, *search.open_at)) {
        return;
    }
    const auto is_too_far = [&](const Entry& entry) {
        const Vector gap = entry.place->centre.position - search.from;
        ++search.looked_at;
        if (dot(gap, gap) < search.distance_squared &&
            (!search.open_at || entry.place->is_open(*search.open_at))) {
            search.nearest = entry.key;
            search.distance_squared = dot(gap, gap);
        }
        return gap.x * gap.x >= search.distance_squared;
    };
    const std::span entries = tagged(tag);
    const auto middle = std::ranges::lower_bound(entries, search.from.x, {}, x_of);
    for (auto next = middle; next != entries.end() && !is_too_far(*next); ++next) {
    }
    for (auto next = middle; next != entries.begin() && !is_too_far(*std::prev(next)); --next) {
    }
}

} // namespace troupe::routines
