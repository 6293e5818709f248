#include "commands/verbs/routine_edits.hpp"

#include "commands/verbs/checks.hpp"
#include "commands/verbs/town_options.hpp"
#include "commands/writing/town_text.hpp"

namespace troupe::commands {
namespace {

using routes::NpcNumber;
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
        leader = rules.empty()       ? call.scene.cast.at(*leader).leader
                 : rules.size() == 1 ? constant_leader(rules.front())
                                     : std::nullopt;
    }
    return leader == npc;
}

} // namespace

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
