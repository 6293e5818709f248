#include "stage/kinds/routines.hpp"

#include "base/match.hpp"

namespace troupe::stage::kinds {
namespace {

using routines::Routine;
using routines::Rule;

/// The rules and the rest that admins have given it.
Routine authored(const Routine* whole) {
    Routine routine = whole != nullptr ? *whole : Routine{};
    const auto added = std::erase_if(routine.rules, std::mem_fn(&Rule::is_from_a_habit));
    if (added > 0 || routine.rules.empty()) {
        routine.profiles.clear();
    }
    return routine;
}

} // namespace

std::string Routines::lacking(NpcNumber npc, Reference missing) {
    return fmt::format(
        "The routine of NPC {} would name {}, which is not there", mark(npc),
        match(
            missing, [](NpcNumber leader) { return "NPC " + mark(leader); },
            [](RouteId route) { return "route " + mark(route); },
            [](PlaceKey place) { return "the place " + mark(place.key); },
            [](DaypartName daypart) { return "the daypart " + mark(daypart.name); }));
}

std::string Routines::part_with(NpcNumber npc, Routine& routine, const Parting& parting) {
    std::vector<std::string> ids;
    for (Rule& rule : routine.rules) {
        if (has_leader(rule) && parting.is_gone(*rule.duty.leader)) {
            rule.duty.leader = routines::nobody;
            ids.push_back(rule.id);
        }
    }
    return parting.for_good
               ? fmt::format("NPC {} now has nobody to follow in rule {}", mark(npc), list_of(ids))
               : fmt::format("In the file NPC {} follows nobody in rule {}, since you did not name "
                             "its leader",
                             mark(npc), list_of(ids));
}

void Routines::inherit(Routine& routine, const Routine& standing) {
    for (const Rule& rule : standing.rules) {
        if (rule.is_from_a_habit()) {
            routine.adopt(rule);
        }
    }
}

bool Routines::is_as_left(const Routine* now, const Routine* left) {
    Routine is = authored(now);
    const Routine was = authored(left);
    is.profiles = is.profiles.empty() ? was.profiles : is.profiles;
    return is == was;
}

void Routines::keep_story(std::optional<Routine>& restored, const Routine* left,
                          const Routine* now) {
    Routine routine = restored.value_or(Routine{});
    for (const Rule& rule : now != nullptr ? now->rules : std::span<const Rule>{}) {
        if (rule.is_from_a_habit() && (left == nullptr || left->rule_named(rule.id) == nullptr)) {
            routine.adopt(rule);
        }
    }
    restored = routines::unless_plain(std::move(routine));
}

bool Routines::is_all_story(const Routine& routine) {
    return authored(&routine) == Routine{};
}

} // namespace troupe::stage::kinds
