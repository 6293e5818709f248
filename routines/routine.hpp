#pragma once

#include "routes/errand.hpp"
#include "routines/condition.hpp"
#include "routines/place.hpp"

#include <map>

namespace troupe::routines {

/// When something applies. All that is given must fit.
struct Times {
    std::optional<Hours> hours;
    Weekdays days = every_day;
    std::vector<std::string> dayparts;

    bool operator==(const Times&) const = default;

    [[nodiscard]] bool is_always() const { return *this == Times{}; }
};

/// Where a rule or a quest move sends an NPC.
struct Destination {
    std::string place;
    std::string spot;
    Look look;

    bool operator==(const Destination&) const = default;
};

/// The leader of a rule that says `follow none`, as it does once its leader is removed.
constexpr routes::NpcNumber nobody{};

/// How the ids of the rules that habits add begin.
constexpr std::string_view habit_rule_prefix = "habit-";

struct Rule {
    std::string id;
    std::string name;
    std::string profile;
    Times times;
    Condition condition;
    std::int32_t priority = 0;
    bool enabled = true;
    bool absent = false; ///< Then it has no place and no duty.
    Destination destination;
    routes::Duty duty;
    std::uint16_t radius = routes::Errand{}.radius;
    std::optional<Speed> speed;

    bool operator==(const Rule&) const = default;

    /// Those rules are part of the story.
    [[nodiscard]] bool is_from_a_habit() const { return id.starts_with(habit_rule_prefix); }
};

/// Of each of rules, quest moves and profiles in one routine.
constexpr std::size_t most_in_routine = 200;

struct Fallback {
    enum class Kind : std::uint8_t { base, place, hold, absent, life };

    Kind kind = Kind::base;
    std::string place; ///< For `base`, where it goes first, if anywhere.

    bool operator==(const Fallback&) const = default;
};

struct QuestMove {
    std::string quest;
    std::string step;
    Times times;
    Destination destination;

    bool operator==(const QuestMove&) const = default;
};

/// All that chooses one NPC's activity. One equal to `Routine{}` is not stored.
struct Routine {
    std::vector<QuestMove> moves;
    std::vector<Rule> rules;
    std::vector<std::string> profiles; ///< In the order of their first mention.
    /// It is among `profiles` only once it has been mentioned.
    std::string default_profile = "default";
    std::map<std::string, Fallback, std::less<>> fallbacks; ///< By profile.

    bool operator==(const Routine&) const = default;

    [[nodiscard]] bool has_profile(std::string_view name) const {
        return std::ranges::count(profiles, name) > 0;
    }
    void mention_profile(const std::string& name) {
        if (!has_profile(name)) {
            profiles.push_back(name);
        }
    }
    /// The profile of that name, or else the default one, or else the first.
    [[nodiscard]] const std::string& profile_for(std::string_view mode) const;
    /// Its own, or else the default profile's.
    [[nodiscard]] const Fallback& fallback_of(std::string_view profile) const;
    [[nodiscard]] const Rule* rule_named(std::string_view id) const;

    /// The first of r1, r2 and so on, beyond the number of its rules, that no rule has.
    [[nodiscard]] std::string free_rule_id() const;

    /// Adds the rule and its profile, unless its id is taken or a limit is reached.
    void adopt(const Rule& rule);

    /// Calls `visit` with every place that it names, with some more than once.
    void for_each_place(const auto& visit) const {
        const auto unless_empty = [&](const std::string& key) {
            if (!key.empty()) {
                visit(key);
            }
        };
        for (const QuestMove& move : moves) {
            unless_empty(move.destination.place);
        }
        for (const Rule& rule : rules) {
            unless_empty(rule.destination.place);
        }
        for (const auto& [profile, fallback] : fallbacks) {
            unless_empty(fallback.place);
        }
    }
    [[nodiscard]] bool names(std::string_view place) const;
    /// Every daypart that it names.
    [[nodiscard]] std::vector<std::string_view> dayparts() const;
};

} // namespace troupe::routines
