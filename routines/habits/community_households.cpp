// Giving out homes and jobs.
#include "routines/habits/community.hpp"

namespace troupe::routines {

using routes::NpcNumber;

std::string Community::pick_among(std::initializer_list<std::string_view> tags) {
    std::size_t count = 0;
    for (const std::string_view tag : tags) {
        count += directory().tagged(tag).size();
    }
    std::size_t pick = count > 0 ? chance().below(count) : 0;
    for (const std::string_view tag : tags) {
        const std::span entries = directory().tagged(tag);
        if (pick < entries.size()) {
            return *entries[pick].key;
        }
        pick -= entries.size();
    }
    return {};
}

std::string Community::find_home(NpcNumber npc) {
    const auto own_home = [&](NpcNumber whose) {
        const Relation relation = record_in(town_.people, whose).relation;
        const bool with_players = relation >= Relation::spouse && relation <= Relation::neighbour;
        const std::string home = household_of(whose, town_, story_).home;
        return home.empty() && with_players ? pick_among({"player_home"}) : home;
    };
    std::string home = own_home(npc);
    const auto spouse = record_in(town_.people, npc).spouse;
    if (!home.empty() || !spouse) {
        return home.empty() ? pick_among({"house"}) : home;
    }
    home = own_home(*spouse);
    home = home.empty() ? pick_among({"house"}) : home;
    if (!home.empty() && household_of(*spouse, town_, story_).home.empty()) {
        story_.households[*spouse].home = home;
    }
    return home;
}

std::string Community::find_job(NpcNumber npc) {
    const Relation relation = record_in(town_.people, npc).relation;
    std::string job;
    if (relation >= Relation::colleague) {
        job = pick_among({relation >= Relation::student ? "campus" : "player_work"});
    }
    if (job.empty() && chance().below(2) == 0) {
        job = pick_among({"office"});
    }
    job = job.empty() ? pick_among({"shop", "leisure"}) : job;
    return job.empty() ? pick_among({"office"}) : job;
}

Household Community::household(NpcNumber npc) {
    Household household = household_of(npc, town_, story_);
    const auto give = [&](std::string Household::*member, std::string place) {
        if (!place.empty()) {
            story_.households[npc].*member = household.*member = std::move(place);
            ++revision_;
        }
    };
    if (household.home.empty()) {
        give(&Household::home, find_home(npc));
    }
    if (household.job.empty() && !record_in(town_.people, npc).jobless) {
        give(&Household::job, find_job(npc));
    }
    return household;
}

} // namespace troupe::routines
