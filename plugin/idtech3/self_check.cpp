#include "plugin/idtech3/self_check.hpp"

#include "plugin/idtech3/bodies/entities/entity_pool.hpp"
#include "plugin/idtech3/bodies/slots/slot_pool.hpp"
#include "plugin/idtech3/bodies/slots/slots.hpp"
#include "plugin/idtech3/engine/text.hpp"

namespace troupe::idtech3 {

std::optional<Fault> refusal_of(const Game& game, const Mod& mod) {
    if (mod.refusal != nullptr) {
        return Fault{mod.refusal, "Troupe cannot serve it, and can be taken out"};
    }
    return game.check_shared_layout();
}

std::optional<BodyChoice> chosen_bodies(const Engine& engine) {
    const std::string word = lower_case(engine.cvar("troupe_bodies"));
    if (word == "auto" || word.empty()) {
        return BodyChoice::automatic;
    }
    if (word == "entities" && engine.spec().npcs) {
        return BodyChoice::entities;
    }
    return word == "slots" ? std::optional{BodyChoice::slots} : std::nullopt;
}

SelfCheck::SelfCheck(MapParts parts, std::set<int> stale_slots, int time)
    : parts_{parts}, stale_slots_{std::move(stale_slots)},
      choice_{chosen_bodies(parts.game.engine()).value_or(BodyChoice::automatic)} {
    if (parts.game.spec().npcs && choice_ != BodyChoice::slots) {
        probe_.emplace(parts.game, parts.mod, types_.emplace(parts.game.engine()), time);
    }
}

std::optional<SelfCheck::Outcome> SelfCheck::step(Tick tick) {
    ++frames_;
    if (probe_ && types_ && !entity_fault_) {
        const auto verdict = probe_->watch(tick);
        if (!verdict) {
            return std::nullopt;
        }
        if (const auto* proof = std::get_if<NpcProof>(&*verdict)) {
            for (const int slot : stale_slots_) {
                slots::clear_stale(parts_.game.engine(), slot);
            }
            return Outcome{std::make_unique<EntityPool>(parts_, *types_, *proof)};
        }
        entity_fault_ = std::get<Fault>(*verdict);
    }
    if (choice_ == BodyChoice::entities) {
        return Outcome{nullptr, entity_fault_};
    }
    // A spawn point may hand out an item, and the game ends the map if that is not ready yet.
    if (frames_ < starting_frames) {
        return std::nullopt;
    }
    return Outcome{std::make_unique<SlotPool>(parts_, stale_slots_, tick.time), entity_fault_};
}

} // namespace troupe::idtech3
