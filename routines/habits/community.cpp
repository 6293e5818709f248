#include "routines/habits/community.hpp"

#include "base/text.hpp"

namespace troupe::routines {
namespace {

using routes::NpcNumber;

/// Weeks begin on Sunday, and day 1 is a Monday.
std::int64_t week_of(GameTime time) {
    return day_of(time) / 7;
}

std::chrono::year_month month_of(GameTime time) {
    return date_of(time).year() / date_of(time).month();
}

bool has_ending(std::string_view name, const std::vector<std::string_view>& endings) {
    return std::ranges::any_of(endings,
                               [&](std::string_view ending) { return name.ends_with(ending); });
}

} // namespace

const Directory& Community::directory() {
    return directory_ ? *directory_ : directory_.emplace(town_);
}

std::string Community::location_of(NpcNumber npc) const {
    const auto& whereabouts = scheduler_.facts().whereabouts;
    const auto found = whereabouts.find(npc);
    return found != whereabouts.end() ? found->second.location : "";
}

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

Variable Community::variable_of(NpcNumber npc, std::string_view name) const {
    const std::string& key = cast().at(npc).key;
    const std::string whole = (key.empty() ? stand_in_key(npc) : key) + '.' + lower_case(name);
    if (name.empty() || whole.size() > longest_text ||
        !std::ranges::all_of(name, is_name_character)) {
        throw HabitError{"a variable's name is one word of letters, digits, _ or -"};
    }
    return Variable{whole};
}

std::string Community::variable(NpcNumber npc, std::string_view name) const {
    return scheduler_.facts().value_of(variable_of(npc, name));
}

void Community::set_variable(NpcNumber npc, std::string_view name, std::string value) {
    constexpr std::ptrdiff_t most_variables = 100;
    const Variable variable = variable_of(npc, name);
    if (value.size() > longest_text || !is_utf8(value) || has_control_character(value)) {
        throw HabitError{"a variable holds up to 255 bytes of plain text"};
    }
    if (variable.kind == Variable::Kind::routine_mode) {
        value.empty() ? void(story_.modes.erase(npc)) : void(story_.modes[npc] = std::move(value));
        scheduler_.note_npc(npc);
    } else if (variable.kind != Variable::Kind::free) {
        throw HabitError{"Troupe keeps " + variable.name + " itself"};
    } else if (value.empty()) {
        story_.variables.erase(variable.name);
    } else {
        // Its names lie between `<key>.` and `<key>/`.
        const std::string key = variable.name.substr(0, variable.name.rfind('.'));
        if (!story_.variables.contains(variable.name) &&
            std::distance(story_.variables.lower_bound(key + '.'),
                          story_.variables.lower_bound(key + '/')) >= most_variables) {
            throw HabitError{"an NPC can have 100 variables"};
        }
        story_.variables[variable.name] = std::move(value);
    }
    scheduler_.note_variable(variable.name);
    ++revision_;
}

void Community::add_rule(NpcNumber npc, Rule rule) {
    const Routine& known = record_in(town_.routines, npc);
    if (const Rule* earlier = known.rule_named(rule.id)) {
        // One that leads to its home or its job moves with that.
        const auto [home, job] = household_of(npc, town_, story_);
        const std::string& place = rule.destination.place;
        if (place != earlier->destination.place && !earlier->absent &&
            (place == home || place == job)) {
            std::ranges::find(town_.routines.at(npc).rules, rule.id, &Rule::id)->destination.place =
                place;
            scheduler_.note_npc(npc);
            ++revision_;
        }
        return;
    }
    if (known.rules.size() >= most_in_routine) {
        throw HabitError{"an NPC can have 200 rules"};
    }
    Routine& routine = town_.routines[npc];
    rule.profile = active_profile(routine, story_, npc);
    routine.adopt(rule);
    scheduler_.note_npc(npc);
    ++revision_;
}

std::vector<std::string_view> Community::endings_by(GameTime time) const {
    std::vector<std::string_view> endings = ended_;
    for (const auto& [ending, has_ended] :
         {std::pair{"_today", day_of(last_seen_) != day_of(time)},
          std::pair{"_thisweek", week_of(last_seen_) != week_of(time)},
          std::pair{"_thismonth", month_of(last_seen_) != month_of(time)}}) {
        if (has_ended && std::ranges::count(endings, ending) == 0) {
            endings.emplace_back(ending);
        }
    }
    return endings;
}

std::vector<std::string> Community::variables_ending_by(GameTime time) const {
    const std::vector<std::string_view> endings = endings_by(time);
    std::vector<std::string> names;
    for (auto next = story_.variables.begin(); !endings.empty() && next != story_.variables.end();
         ++next) {
        if (has_ending(next->first, endings)) {
            names.push_back(next->first);
        }
    }
    return names;
}

bool Community::reset_variables() {
    constexpr int names_a_frame = 1000;
    if (day_of(last_seen_) != day_of(now())) {
        reset_from_.clear();
        ended_ = endings_by(now());
    }
    last_seen_ = now();
    if (ended_.empty()) {
        return true;
    }
    auto next = story_.variables.lower_bound(reset_from_);
    for (int left = names_a_frame; left > 0 && next != story_.variables.end(); --left) {
        const std::string& name = next->first;
        if (has_ending(name, ended_)) {
            scheduler_.note_variable(name);
            next = story_.variables.erase(next);
            ++revision_;
        } else {
            ++next;
        }
    }
    next == story_.variables.end() ? ended_.clear() : void(reset_from_ = next->first);
    return ended_.empty();
}

void Community::restart_calendar() {
    last_seen_ = now();
    ended_.clear();
}

} // namespace troupe::routines
