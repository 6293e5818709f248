#include "routines/routine.hpp"

namespace troupe::routines {

const std::string& Routine::profile_for(std::string_view mode) const {
    if (const auto named = std::ranges::find(profiles, mode); named != profiles.end()) {
        return *named;
    }
    return profiles.empty() || has_profile(default_profile) ? default_profile : profiles.front();
}

const Fallback& Routine::fallback_of(std::string_view profile) const {
    static const Fallback base;
    for (const std::string_view name :
         {profile, std::string_view{default_profile}, std::string_view{profile_for("")}}) {
        if (const auto found = fallbacks.find(name); found != fallbacks.end()) {
            return found->second;
        }
    }
    return base;
}

const Rule* Routine::rule_named(std::string_view id) const {
    const auto found = std::ranges::find(rules, id, &Rule::id);
    return found != rules.end() ? &*found : nullptr;
}

std::string Routine::free_rule_id() const {
    for (std::size_t number = rules.size() + 1;; ++number) {
        if (std::string id = std::string{"r"}.append(std::to_string(number));
            rule_named(id) == nullptr) {
            return id;
        }
    }
}

void Routine::adopt(const Rule& rule) {
    if (rule_named(rule.id) == nullptr &&
        std::max(rules.size(), profiles.size()) < most_in_routine) {
        rules.push_back(rule);
        mention_profile(rule.profile);
    }
}

bool Routine::names(std::string_view place) const {
    bool named = false;
    for_each_place([&](std::string_view key) { named = named || key == place; });
    return named;
}

std::vector<std::string_view> Routine::dayparts() const {
    std::vector<std::string_view> names;
    for (const QuestMove& move : moves) {
        names.insert(names.end(), move.times.dayparts.begin(), move.times.dayparts.end());
    }
    for (const Rule& rule : rules) {
        names.insert(names.end(), rule.times.dayparts.begin(), rule.times.dayparts.end());
    }
    return names;
}

} // namespace troupe::routines
