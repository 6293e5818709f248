// Who needs a plan from the habits.
#include "routines/scheduler.hpp"

namespace troupe::routines {

using routes::NpcNumber;

void Scheduler::ask_for_plan(NpcNumber npc, Resident& resident, const Choice& choice, bool cut) {
    const bool needs_plan = choice.is_left_to_habits() &&
                            (choice.plan == nullptr || !choice.plan->holds_at(story_.clock.now()));
    if (needs_plan && !resident.unplanned && !std::exchange(resident.queued, true)) {
        unplanned_.push_back(npc);
    }
    if (needs_plan && cut) {
        resident.late_cut = Resident::LateCut::owed;
    } else if (!needs_plan && resident.late_cut == Resident::LateCut::owed) {
        resident.late_cut = Resident::LateCut::none;
    }
    resident.unplanned = needs_plan;
}

std::optional<NpcNumber> Scheduler::take_unplanned() {
    while (!unplanned_.empty()) {
        const NpcNumber npc = unplanned_.front();
        unplanned_.pop_front();
        const auto resident = residents_.find(npc);
        if (resident != residents_.end() && std::exchange(resident->second.queued, false) &&
            resident->second.unplanned) {
            return npc;
        }
    }
    return std::nullopt;
}

bool Scheduler::awaits_plan(NpcNumber npc) const {
    const auto resident = residents_.find(npc);
    return resident != residents_.end() && resident->second.unplanned;
}

void Scheduler::give_plan(NpcNumber npc, Plan plan) {
    Resident& resident = residents_.at(npc);
    resident.plan = std::move(plan);
    resident.unplanned = false;
    if (resident.late_cut == Resident::LateCut::owed) {
        resident.late_cut = Resident::LateCut::due;
    }
    wake(npc);
}

void Scheduler::drop_plan(NpcNumber npc) {
    const auto resident = residents_.find(npc);
    if (resident != residents_.end() && resident->second.plan) {
        resident->second.plan->until = resident->second.plan->made;
        wake(npc);
    }
}

void Scheduler::drop_plans() {
    for (const auto& [npc, resident] : in_order()) {
        drop_plan(npc);
    }
}

} // namespace troupe::routines
