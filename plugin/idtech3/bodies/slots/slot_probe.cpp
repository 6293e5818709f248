#include "plugin/idtech3/bodies/slots/slot_probe.hpp"

#include "plugin/idtech3/bodies/slots/slot_avatar.hpp"

namespace troupe::idtech3 {

namespace {

SlotProof try_out(Game& game, Terrain& terrain, int slot, int time) {
    SlotProof proof;
    SlotAvatar probe{game, terrain, slot, {}};
    if (const auto refusal = probe.join({.name = "Troupe's probe"})) {
        proof.fault = {"The game does not let a body join: " + *refusal,
                       "Lift that rule, and start the map again"};
    } else {
        proof.abilities = prove_abilities(game, slot, Suspects::in_entity(game));
        if (!probe.takes_keys(time)) {
            proof.fault = {"The mod does not move a body by its keys",
                           "No setting changes that: this mod's players are not the usual kind"};
        }
    }
    probe.leave();
    return proof;
}

} // namespace

SlotProof probe_slot(Game& game, Terrain& terrain, int slot, int time) {
    return game.during({.silent = true}, [&] { return try_out(game, terrain, slot, time); });
}

} // namespace troupe::idtech3
