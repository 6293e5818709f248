#include "commands/nouns/routine.hpp"

#include "commands/checks.hpp"
#include "commands/references.hpp"

namespace troupe::commands {
namespace {

using routines::Routine;
using routines::Rule;

/// The leader that the rule gives at all times, if any.
std::optional<NpcNumber> constant_leader(const Rule& rule) {
    return rule.enabled && rule.times.is_always() && rule.condition.empty() ? rule.duty.leader
                                                                            : std::nullopt;
}

/// A ring that comes and goes with the hour or the story is left to the admin.
bool closes_ring(const Call& call, NpcNumber npc, const Rule& rule) {
    std::set<NpcNumber> passed;
    auto leader = constant_leader(rule);
    while (leader && leader != npc && call.scene.cast.contains(*leader) &&
           passed.insert(*leader).second) {
        const auto& rules = routine_of(call, *leader).rules;
        leader = rules.empty()       ? call.scene.cast.at(*leader).duty.leader
                 : rules.size() == 1 ? constant_leader(rules.front())
                                     : std::nullopt;
    }
    return leader == npc;
}

} // namespace

const Routine& routine_of(const Call& call, NpcNumber npc) {
    return routines::record_in(call.scene.town.routines, npc);
}

Outcome with_routine(NpcNumber npc, Routine routine, Reply reply) {
    for (const auto& [size, noun] :
         {std::pair{routine.rules.size(), "rule"}, std::pair{routine.moves.size(), "quest move"},
          std::pair{routine.profiles.size(), "profile"}}) {
        if (size > routines::most_in_routine) {
            return Reply::error(
                fmt::format("An NPC can have {}", count(routines::most_in_routine, noun)));
        }
    }
    return storing<kinds::Routines>(npc, stage::unless_plain(std::move(routine)), std::move(reply));
}

Verdict check_rule(const Call& call, NpcNumber npc, const Rule& rule, bool names_spot) {
    const routines::Destination& destination = rule.destination;
    if (!rule.absent && destination.place.empty() && !destination.look.position &&
        !rule.duty.route && !rule.duty.leader) {
        return Objection{
            "The rule does not say where to go",
            fmt::format("Give it {}",
                        list_of({"place <key>", "absent", "patrol <id>", "follow <npc>"}, "or"))};
    }
    if (rule.duty.leader == npc || (!call.in_file() && closes_ring(call, npc, rule))) {
        return Objection{fmt::format("NPC {} would {} itself, in a ring of followers", mark(npc),
                                     mark("follow"))};
    }
    const Verdict objection = names_spot ? check_spot(call, destination) : Verdict{};
    return objection ? objection : check_line(rule_line(npc, rule));
}

} // namespace troupe::commands
