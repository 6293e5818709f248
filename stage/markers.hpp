#pragma once

#include "routes/audience.hpp"

#include <optional>
#include <set>

namespace troupe::stage {

/// Who has asked to see which route's waypoints, and what the host has yet to hear of that.
class Markers {
public:
    using View = std::pair<routes::RouteId, routes::PlayerId>;

    void show(View view, bool shown) {
        if (shown) {
            shown_.insert(view);
        } else {
            shown_.erase(view);
        }
        outdated_.insert(view);
    }

    [[nodiscard]] bool is_shown(View view) const { return shown_.contains(view); }

    void note_edit(routes::RouteId route) {
        for (auto next = shown_.lower_bound({route, {}});
             next != shown_.end() && next->first == route; ++next) {
            outdated_.insert(*next);
        }
    }

    void forget_viewers_not_in(const routes::Audience& audience) {
        std::erase_if(shown_, [&](View view) { return !audience.has(view.second); });
    }

    void hide_all() {
        outdated_.merge(shown_);
        shown_.clear();
    }

    std::optional<View> take_outdated() {
        return outdated_.empty() ? std::nullopt
                                 : std::optional{outdated_.extract(outdated_.begin()).value()};
    }

private:
    std::set<View> shown_;
    std::set<View> outdated_;
};

} // namespace troupe::stage
