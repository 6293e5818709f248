#include "plugin/idtech3/bodies/entities/npc_probe.hpp"

#include "plugin/idtech3/bodies/entities/entity_numbers.hpp"

namespace troupe::idtech3 {
namespace {

/// A team that no other field would hold by chance.
constexpr int marked_side = 7777;

Fault mods_fault(std::string cause) {
    return {std::move(cause), "No setting changes that: this mod's NPCs are not the usual kind"};
}

} // namespace

NpcProbe::NpcProbe(Game& game, const Mod& mod, UsableTypes& types, int time)
    : game_{game}, start_{time}, next_thought_{Suspects::in_entity(game)},
      in_use_{Suspects::in_entity(game)}, damage_switch_{Suspects::in_entity(game)},
      side_{Suspects::in_client(game)} {
    fault_ = spawn(mod, types);
    if (!fault_) {
        study_newborn();
    }
}

std::optional<Fault> NpcProbe::spawn(const Mod& mod, UsableTypes& types) {
    if (are_npcs_forbidden(game_.engine())) {
        return Fault{"g_allowNPC is 0", "Set it to 1, and start the map again"};
    }
    if (types.is_empty()) {
        return Fault{"The game has no NPC type in ext_data/NPCs", "Install all of its .pk3 files"};
    }
    if (game_.script_buffer() == nullptr) {
        return mods_fault("The mod takes no script commands");
    }
    if (EntityNumbers{game_, std::nullopt}.room_for_bodies() <= 0) {
        return Fault{"The map leaves too few entities free", "Take some of its entities out"};
    }
    // One broken type says nothing about the others.
    constexpr int most_tries = 3;
    for (int tries = 0; tries < most_tries && !types.is_empty(); ++tries) {
        const auto [type, refusal] = types.choose("");
        if (type.empty()) {
            return Fault{refusal, "Try another map, or mend that type"};
        }
        point_.emplace(game_, mod, type, game_.has_objectives() ? marked_side : 0);
        if (!point_->exists()) {
            return mods_fault("The mod makes no NPC_spawner that the engine can see");
        }
        if (const auto npc = point_->spawn()) {
            npc_ = *npc;
            return std::nullopt;
        }
        point_->remove();
        types.discard(type);
    }
    return mods_fault("The mod's NPC_spawner makes no NPC");
}

void NpcProbe::keep_if_soon(Suspects& suspects, int number, int time) const {
    constexpr int soon = 1000;
    suspects.keep_if([&](Field<int> field) {
        const int value = game_.entity(number).get(field);
        return value > time && value - time <= soon;
    });
}

void NpcProbe::study_newborn() {
    const Record entity = game_.entity(npc_.body);
    newborn_ = game_.entity_bytes(npc_.body);
    entity.set_flags(game_.spec().entity.server_flags, game_.spec().entity.hidden_flag, true);

    keep_if_soon(next_thought_, npc_.body, start_);
    damage_switch_.keep_equal(entity, 0);
    side_.keep_equal(game_.player(npc_.body), marked_side);
    for (const int number : {npc_.body, npc_.goal.value(), game_.spec().slots}) {
        in_use_.keep_equal(game_.entity(number), 1);
    }
    // A goal never thinks.
    next_thought_.keep_equal(game_.entity(npc_.goal.value()), 0);
}

std::optional<NpcProbe::Verdict> NpcProbe::watch(Tick tick) {
    // The game takes 100 ms to begin an NPC, and as long to free it.
    constexpr int longest_beginning = 200;
    constexpr int longest_life = 300;
    const int age = tick.time - start_;
    if (!fault_ && !removed_) {
        if (!is_spawned_body(game_, npc_.body)) {
            fault_ = mods_fault("The mod removes an NPC as soon as it is made");
        } else if (game_.player(npc_.body).get(game_.spec().player.command_time) != 0) {
            fault_ = study_living(tick);
        } else if (age >= longest_beginning) {
            fault_ = mods_fault("The mod does not bring a new NPC to life");
        } else {
            return std::nullopt;
        }
        remove(tick.time);
    }
    if (fault_) {
        return *fault_;
    }
    if (!is_spawned_body(game_, npc_.body)) {
        return study_remains();
    }
    if (age >= longest_life) {
        return mods_fault("The mod does not remove an NPC when it is told to");
    }
    return std::nullopt;
}

std::optional<Fault> NpcProbe::study_living(Tick tick) {
    const Record entity = game_.entity(npc_.body);
    if (game_.player(npc_.body).get(game_.spec().player.health) <= 0) {
        return mods_fault("The mod kills an NPC as soon as it is made");
    }
    keep_if_soon(next_thought_, npc_.body, tick.time);
    next_thought_.keep_if(
        [&](Field<int> field) { return entity.get(field) != Record{newborn_.data()}.get(field); });
    proof_.abilities = prove_abilities(game_, npc_.body, damage_switch_);
    proof_.side = side_.proven();

    const auto command = prove_command(tick);
    if (!command || !obeys(*command, tick)) {
        return mods_fault("Troupe cannot tell where the mod keeps an NPC's keys");
    }
    proof_.command = *command;
    return std::nullopt;
}

int NpcProbe::move_from(int since) const {
    const Field<int> command_time = game_.spec().player.command_time;
    game_.player(npc_.body).set(command_time, since);
    game_.during({.of_body = true, .unseen = true, .ghostly = true},
                 [&] { return game_.call(GameCall::client_think, {npc_.body}); });
    return is_spawned_body(game_, npc_.body) ? game_.player(npc_.body).get(command_time) : since;
}

std::optional<std::size_t> NpcProbe::prove_command(Tick tick) const {
    const Record state = game_.player(npc_.body);
    Suspects times{game_.spec().player.size,
                   game_.player_size() - game_.spec().command.size + sizeof(int)};
    // A move ends at the command's time, so that number is somewhere in the mod's memory.
    const int earlier = state.get(game_.spec().player.command_time) - tick.milliseconds;
    const int first_end = move_from(earlier);
    if (first_end == earlier) {
        return std::nullopt;
    }
    times.keep_equal(state, first_end);
    // The game gives a command that is too old a new time, and no other field follows it.
    constexpr int odd_step = 37;
    const int later = tick.time + odd_step;
    const int second_end = move_from(later);
    if (second_end <= later) {
        return std::nullopt;
    }
    times.keep_equal(state, second_end);
    const auto time = times.proven();
    return time ? std::optional{time->offset - game_.spec().command.time.offset} : std::nullopt;
}

bool NpcProbe::obeys(std::size_t command, Tick tick) const {
    const int time = tick.time + tick.milliseconds;
    write({.time = time}, game_.spec().command, game_.player(npc_.body).part(command));
    // With `pmove_fixed` the game rounds it up.
    constexpr int most_rounding = 33;
    const int moved_to = move_from(tick.time);
    return moved_to >= time && moved_to - time <= most_rounding;
}

void NpcProbe::remove(int time) {
    remove_npc(game_, npc_);
    point_->remove();
    removed_ = true;
    // Freeing it is its next thought.
    if (is_goal(game_, npc_.goal.value())) {
        keep_if_soon(next_thought_, npc_.goal.value(), time);
    }
}

NpcProbe::Verdict NpcProbe::study_remains() {
    const auto next_thought = next_thought_.proven();
    if (!next_thought) {
        return mods_fault(
            "Troupe cannot tell where the mod keeps the time of an NPC's next thought");
    }
    for (int number = game_.spec().slots; number < game_.entities_used(); ++number) {
        in_use_.keep_equal(game_.entity(number), is_blank(game_, number) ? 0 : 1);
    }
    proof_.next_thought = *next_thought;
    proof_.in_use = in_use_.proven();
    return proof_;
}

} // namespace troupe::idtech3
