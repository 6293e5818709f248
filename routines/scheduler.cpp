// Choosing, and sending NPCs on their way.
#include "routines/scheduler.hpp"

#include "routines/errands.hpp"

namespace troupe::routines {
namespace {

using routes::NpcNumber;
using routes::errands::Transition;

/// In rules looked at. It is about a millisecond.
constexpr std::size_t frame_budget = 6000;
/// Those whom a cut does not reach at once follow in the next frames.
constexpr std::size_t cut_budget = 2 * frame_budget;
constexpr std::size_t cost_of_an_npc = 20;

const Routine& routine_of(const Town& town, NpcNumber npc) {
    return record_in(town.routines, npc);
}

} // namespace

Facts Scheduler::facts(std::optional<routes::PlayerId> player) const {
    const routes::Guest* guest = player ? find_in(cast_.audience.guests(), *player) : nullptr;
    return {town_,
            story_,
            cast_.records,
            whereabouts_,
            town_.timekeeping.on ? std::optional{story_.clock.now()} : std::nullopt,
            guest != nullptr ? character_of(*guest) : "",
            &cast_.audience};
}

std::optional<Choice> Scheduler::choice_of(NpcNumber npc) const {
    const auto resident = residents_.find(npc);
    if (resident == residents_.end()) {
        return std::nullopt;
    }
    return choice_of(npc, resident->second);
}

Choice Scheduler::choice_of(NpcNumber npc, const Resident& resident) const {
    Choice choice = choose(npc, routine_of(town_, npc), facts(), resident.last_rule);
    choice.plan = choice.is_left_to_habits() && resident.plan ? &*resident.plan : nullptr;
    return choice;
}

void Scheduler::run_clock(Time elapsed) {
    if (town_.timekeeping.on) {
        unspent_time_ += static_cast<double>(elapsed.count()) * town_.timekeeping.speed;
        const GameTime step{static_cast<GameTime::rep>(unspent_time_)};
        unspent_time_ -= static_cast<double>(step.count());
        story_.clock.flowed = std::min(story_.clock.flowed + step, end_of_time);
    }
    // No more than a frame can choose for.
    for (std::size_t left = frame_budget / cost_of_an_npc;
         left > 0 && !alarms_.empty() && alarms_.begin()->first <= story_.clock.now(); --left) {
        waiting_.add(alarms_.extract(alarms_.begin()).value().second);
    }
}

void Scheduler::decide() {
    read_news();
    react_to_changed_places();
    offer_free_spots();
    std::size_t budget = entrances_ ? SIZE_MAX : cutting_ ? cut_budget : frame_budget;
    std::map<NpcNumber, Choice> chosen;
    std::vector<NpcNumber> unsure;
    for (int rounds = cutting_ || entrances_ ? rounds_of_a_cut : 1;
         rounds > 0 && budget > 0 && waiting_.length() > 0; --rounds) {
        const Choices choices = choose_for_waiting(budget);
        assign_spots(choices, unsure);
        offer_free_spots();
        for (const auto& [npc, choice] : choices) {
            chosen.insert_or_assign(npc, choice);
        }
    }
    send(chosen);
    for (const NpcNumber npc : unsure) {
        if (budget == 0 && residents_.contains(npc)) {
            residents_.at(npc).claim.clear();
            cut_again(npc);
        }
    }
    cutting_ = false;
    entrances_ = false;
    read_news();
}

// Those whom these choices wake wait for the next round.
Scheduler::Choices Scheduler::choose_for_waiting(std::size_t& budget) {
    Choices choices;
    for (std::size_t left = waiting_.length(); left > 0 && budget > 0; --left) {
        if (const auto npc = waiting_.take()) {
            choices.emplace_back(*npc, choose_for(*npc, residents_.at(*npc)));
            budget -= std::min(budget, cost_of_an_npc + routine_of(town_, *npc).rules.size());
        }
    }
    return choices;
}

Choice Scheduler::choose_for(NpcNumber npc, Resident& resident) {
    const Facts now = facts();
    const Routine& routine = routine_of(town_, npc);
    if (const std::string_view last =
            resident.goes_at_once() ? last_rule_before(npc, routine, now) : "";
        !last.empty()) {
        resident.last_rule = last;
    }
    // It stays where an expired plan took it only while it waits for the next.
    const GameTime time = story_.clock.now();
    if (resident.plan &&
        ((!resident.plan->holds_at(time) && resident.plan->place != resident.errand.place) ||
         (!resident.plan->place.empty() && !town_.places.contains(resident.plan->place)))) {
        resident.plan.reset();
    }
    const Choice choice = choice_of(npc, resident);
    ask_for_plan(npc, resident, choice);
    const bool cut = resident.goes_at_once();
    if (const Rule* rule = choice.rule_in_force()) {
        resident.last_rule = rule->id;
    }
    if (resident.turning_points.empty()) {
        resident.turning_points = turning_points(routine, town_.timekeeping);
    }
    const GameTime turn = next_turn(resident.turning_points, time);
    const bool expires = choice.plan != nullptr && choice.plan->holds_at(time);
    set_alarm(npc, resident,
              now.time ? std::optional{expires ? std::min(turn, choice.plan->until) : turn}
                       : std::nullopt);

    // At once, so that two NPCs who avoid each other do not both keep changing their minds.
    const bool passes_by = choice.passes_by();
    const std::string place{passes_by && cut ? "" : choice.place()};
    if (cut || (place != resident.errand.place) ||
        (!passes_by && place != whereabouts_[npc].destination)) {
        update_whereabouts(npc, {place, cut ? place : "", whereabouts_[npc].spot});
    }
    seating_.unseat_unless_in(npc, place);
    return choice;
}

// A spot that is meant for someone is not given away first.
void Scheduler::assign_spots(const Choices& choices, std::vector<NpcNumber>& unsure) {
    Choices unseated;
    for (const auto& entry : choices) {
        const std::string claim = claim_of(entry.second);
        if (std::exchange(residents_.at(entry.first).claim, claim) != claim &&
            !take_own_spot(entry.first, entry.second, town_, seating_)) {
            unseated.push_back(entry);
        }
    }
    for (const auto& [npc, choice] : unseated) {
        take_free_spot(npc, choice, town_, cast_.world, seating_);
        const Resident& resident = residents_.at(npc);
        if (resident.is_in_cut() && resident.cuts_left == rounds_of_a_cut &&
            !record_in(town_.places, choice.place()).spots.empty()) {
            unsure.push_back(npc);
        }
    }
    for (const auto& [npc, choice] : choices) {
        Whereabouts now = whereabouts_[npc];
        now.spot = seating_.spot_of(npc, choice.place());
        update_whereabouts(npc, std::move(now));
    }
}

void Scheduler::offer_free_spots() {
    for (const NpcNumber npc : seating_.call_to_free_spots(town_)) {
        residents_.at(npc).claim.clear();
        waiting_.add(npc);
    }
}

void Scheduler::send(const std::map<NpcNumber, Choice>& chosen) {
    std::vector<NpcNumber> cut_away;
    for (const auto& [npc, choice] : chosen) {
        Resident& resident = residents_.at(npc);
        const routes::LiveNpc live{cast_, npc};
        const auto* travel = std::get_if<routes::Travel>(&live.activity());
        const bool cut = resident.goes_at_once();
        const bool entering = resident.will<Enters>();
        resident.next_move = Walks{};
        routes::Errand errand = errand_for(npc, choice, town_, seating_);
        if (entering || errand != resident.errand ||
            (cut && travel != nullptr && !travel->lingering)) {
            resident.errand = errand;
            routes::errands::give(live, std::move(errand),
                                  cut ? Transition::cut : Transition::walk);
        } else {
            cast_.errand_news.push_back(npc);
        }
        if (cut) {
            cut_away.push_back(npc);
        }
        if (!town_.routines.contains(npc)) {
            forget(npc);
        }
    }
    for (const NpcNumber npc : cut_away) {
        routes::errands::bring_followers({cast_, npc});
        if (const auto leader = cast_.state_of(npc).leader;
            leader && cast_.indices.contains(*leader)) {
            routes::errands::bring_followers({cast_, *leader});
        }
    }
}

void Scheduler::read_news() {
    for (const NpcNumber npc : cast_.errand_news) {
        if (residents_.contains(npc)) {
            const routes::RunningErrand* errand = cast_.state_of(npc).errand();
            const std::string place = errand != nullptr ? errand->place : "";
            update_whereabouts(npc, {place, cast_.state_of(npc).has_reached_errand() ? place : "",
                                     whereabouts_[npc].spot});
        }
    }
    cast_.errand_news.clear();
}

} // namespace troupe::routines
