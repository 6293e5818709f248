// Who needs a plan from the habits.
#include "routines/scheduler.hpp"

namespace troupe::routines {

using routes::NpcNumber;

void Scheduler::ask_for_plan(NpcNumber npc, Resident& resident, const Choice& choice) {
    if (!choice.is_left_to_habits() ||
        (choice.plan != nullptr && choice.plan->holds_at(story_.clock.now()))) {
        resident.need = Need::none;
        return;
    }
    if (resident.need == Need::none) {
        unplanned_.add(npc);
        resident.need = Need::plan;
    }
    if (resident.will<IsCut>() || resident.will<Enters>()) {
        resident.need = Need::plan_and_cut;
    }
}

std::optional<NpcNumber> Scheduler::take_unplanned() {
    while (anyone_unplanned()) {
        if (const auto npc = unplanned_.take(); npc && awaits_plan(*npc)) {
            return npc;
        }
    }
    return std::nullopt;
}

bool Scheduler::awaits_plan(NpcNumber npc) const {
    const auto resident = residents_.find(npc);
    return resident != residents_.end() && resident->second.need != Need::none;
}

void Scheduler::give_plan(NpcNumber npc, Plan plan) {
    Resident& resident = residents_.at(npc);
    resident.plan = std::move(plan);
    if (std::exchange(resident.need, Need::none) == Need::plan_and_cut && resident.will<Walks>()) {
        resident.next_move = IsCutLate{};
    }
    waiting_.add(npc);
}

void Scheduler::drop_plan(NpcNumber npc) {
    const auto resident = residents_.find(npc);
    if (resident != residents_.end() && resident->second.plan) {
        resident->second.plan->until = resident->second.plan->made;
        waiting_.add(npc);
    }
}

void Scheduler::drop_plans() {
    for (const auto& [npc, resident] : in_order()) {
        drop_plan(npc);
    }
}

} // namespace troupe::routines
