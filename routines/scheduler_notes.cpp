// Who must be looked at again, and when.
#include "routines/scheduler.hpp"

namespace troupe::routines {
namespace {

using routes::NpcNumber;

std::string quest_variable(std::string_view quest, std::string_view part) {
    return std::string{"quest."}.append(quest).append(part);
}

std::vector<std::string> all_read_by(const Routine& routine) {
    std::set<std::string> reads;
    for (const QuestMove& move : routine.moves) {
        reads.insert(quest_variable(move.quest, ".step"));
    }
    for (const Rule& rule : routine.rules) {
        for (const Comparison& comparison : rule.condition.comparisons()) {
            if (!comparison.variable.is_time()) {
                reads.insert(comparison.variable.name);
            }
        }
    }
    return {reads.begin(), reads.end()};
}

} // namespace

void Scheduler::Resident::join_cut() {
    if (will<Enters>()) {
        next_move = Enters{.in_a_cut = true};
    } else {
        next_move = IsCut{};
    }
}

bool Scheduler::Resident::is_in_cut() const {
    return will<Enters>() ? std::get<Enters>(next_move).in_a_cut : will<IsCut>();
}

void Scheduler::note_npc(NpcNumber npc) {
    if (!cast_.records.contains(npc)) {
        forget(npc);
        return;
    }
    if (!readers_.empty()) {
        note_variable(cast_.records.at(npc).key + ".routinemode");
    }
    if (residents_.contains(npc) || town_.routines.contains(npc)) {
        enrol(npc, residents_[npc]);
    }
}

void Scheduler::note_entrance(NpcNumber npc) {
    forget(npc);
    if (town_.routines.contains(npc)) {
        residents_[npc].next_move = Enters{};
        entrances_ = true;
    }
    note_npc(npc);
}

void Scheduler::note_key(std::string_view key) {
    if (readers_.empty()) {
        return;
    }
    for (const char* part : {".location", ".spot", ".destination", ".routinemode"}) {
        note_variable(std::string{key}.append(part));
    }
}

void Scheduler::note_variable(const std::string& name) {
    if (const auto found = readers_.find(name); found != readers_.end()) {
        for (const NpcNumber npc : found->second) {
            waiting_.add(npc);
        }
    }
}

void Scheduler::note_quest(const std::string& quest) {
    note_variable(quest_variable(quest, ".state"));
    note_variable(quest_variable(quest, ".step"));
}

void Scheduler::note_place(const std::string& place) {
    changed_places_.insert(place);
}

void Scheduler::react_to_changed_places() {
    if (changed_places_.empty()) {
        return;
    }
    for (const std::string& place : changed_places_) {
        seating_.clear_standing_room(place);
    }
    for (const auto& [npc, resident] : in_order()) {
        if (changed_places_.contains(resident->errand.place)) {
            resident->claim.clear();
            waiting_.add(npc);
        } else if (resident->plan && resident->plan->place.empty()) {
            drop_plan(npc);
        }
    }
    changed_places_.clear();
}

void Scheduler::note_clock(routes::errands::Transition transition) {
    const bool cut = transition == routes::errands::Transition::cut;
    cutting_ = cutting_ || cut;
    // Players see those with bodies, so they come first.
    std::vector<NpcNumber> unseen;
    waiting_ = {};
    for (const auto& [npc, resident] : in_order()) {
        resident->turning_points.clear();
        if (cut) {
            resident->join_cut();
        }
        resident->cuts_left = rounds_of_a_cut;
        cast_.state_of(npc).has_body() ? waiting_.add(npc) : unseen.push_back(npc);
    }
    for (const NpcNumber npc : unseen) {
        waiting_.add(npc);
    }
}

std::vector<std::pair<NpcNumber, Scheduler::Resident*>> Scheduler::in_order() {
    std::vector<std::pair<NpcNumber, Resident*>> all;
    all.reserve(residents_.size());
    for (auto& [npc, resident] : residents_) {
        all.emplace_back(npc, &resident);
    }
    std::ranges::sort(all);
    return all;
}

void Scheduler::enrol(NpcNumber npc, Resident& resident) {
    const Routine& routine = record_in(town_.routines, npc);
    routes::LiveNpc{cast_, npc}.set_on_demand(town_.routines.contains(npc) &&
                                              cast_.records.at(npc).follows_routine);
    strike_off(npc, resident);
    resident.turning_points.clear();
    resident.reads = all_read_by(routine);
    for (const std::string& name : resident.reads) {
        readers_[name].insert(npc);
    }
    waiting_.add(npc);
}

void Scheduler::strike_off(NpcNumber npc, Resident& resident) {
    for (const std::string& name : std::exchange(resident.reads, {})) {
        const auto readers = readers_.find(name);
        readers->second.erase(npc);
        if (readers->second.empty()) {
            readers_.erase(readers);
        }
    }
}

void Scheduler::forget(NpcNumber npc) {
    if (auto node = residents_.extract(npc)) {
        strike_off(npc, node.mapped());
        set_alarm(npc, node.mapped(), std::nullopt);
        waiting_.remove(npc);
        unplanned_.remove(npc);
        seating_.unseat(npc);
        whereabouts_.erase(npc);
    }
}

void Scheduler::cut_again(NpcNumber npc) {
    if (Resident& resident = residents_.at(npc); !resident.is_in_cut() && resident.cuts_left > 0) {
        resident.join_cut();
        --resident.cuts_left;
    }
    waiting_.add(npc);
}

void Scheduler::set_alarm(NpcNumber npc, Resident& resident, std::optional<GameTime> time) {
    if (const auto former = std::exchange(resident.alarm, time)) {
        alarms_.erase({*former, npc});
    }
    if (time) {
        alarms_.insert({*time, npc});
    }
}

void Scheduler::update_whereabouts(NpcNumber npc, Whereabouts now) {
    Whereabouts& known = whereabouts_[npc];
    const auto note = [&](const char* part) {
        const auto readers =
            readers_.empty() ? readers_.end() : readers_.find(cast_.records.at(npc).key + part);
        if (readers == readers_.end()) {
            return;
        }
        const bool cut = residents_.at(npc).is_in_cut();
        for (const NpcNumber reader : readers->second) {
            cut ? cut_again(reader) : waiting_.add(reader);
        }
    };
    if (now.destination != known.destination) {
        note(".destination");
    }
    if (now.location != known.location) {
        note(".location");
    }
    if (now.location != known.location || now.spot != known.spot) {
        note(".spot");
    }
    known = std::move(now);
}

} // namespace troupe::routines
