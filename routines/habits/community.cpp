// An NPC's whereabouts, variables and rules, as habits read and change them.
#include "routines/habits/community.hpp"

#include "base/text.hpp"

namespace troupe::routines {

using routes::NpcNumber;

const Directory& Community::directory() {
    return directory_ ? *directory_ : directory_.emplace(town_);
}

std::string Community::location_of(NpcNumber npc) const {
    return scheduler_.facts().about_npc(npc, Variable::Kind::location);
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
    const Variable wanted = variable_of(npc, name);
    const Facts facts = scheduler_.facts();
    return wanted.is_about_npc() ? facts.about_npc(npc, wanted.kind) : facts.value_of(wanted);
}

void Community::set_variable(NpcNumber npc, std::string_view name, std::string value) {
    constexpr std::ptrdiff_t most_variables = 100;
    const Variable variable = variable_of(npc, name);
    if (value.size() > longest_text || !is_utf8(value) || has_control_character(value)) {
        throw HabitError{"a variable holds up to 255 bytes of plain text"};
    }
    if (variable.kind == Variable::Kind::routine_mode) {
        if (value.empty()) {
            story_.modes.erase(npc);
        } else {
            story_.modes[npc] = std::move(value);
        }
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

} // namespace troupe::routines
