#include "plugin/idtech3/possession/possessions.hpp"

#include "plugin/idtech3/motion/figure.hpp"

#include <algorithm>
#include <tuple>

namespace troupe::idtech3 {
namespace {

/// People stop a possessor, as their client foresees, but must not be kicked or mounted.
void turn_people_into_walls(const GameData& game, Record trace) {
    const GameSpec& spec = game.spec();
    if (const int hit = trace.get(spec.trace.entity);
        hit >= 0 && hit < game.entities_used() && game.is_figure(hit)) {
        trace.set(spec.trace.entity, static_cast<std::int16_t>(spec.world_entity));
    }
}

} // namespace

std::optional<Fault> Possessions::fault() const {
    if (const auto abilities = avatars_.abilities(); abilities && !abilities->damage_switch) {
        return Fault{"Troupe cannot tell how the mod would shield an unseen admin from harm",
                     "Act with your own body, by record as <npc>"};
    }
    // The game would move the player in its own frame, where they would pick things up.
    if (parts_.game.engine().cvar_number("g_synchronousClients") != 0) {
        return Fault{"With g_synchronousClients, an unseen admin would pick things up",
                     "Set it to 0"};
    }
    return std::nullopt;
}

std::string Possessions::refusal_of(std::uint32_t player) const {
    if (const auto found = fault()) {
        return found->text();
    }
    const Player* asking = parts_.roster.with_id(player);
    if (asking == nullptr || !asking->in_game || !figure::is_in_play(parts_.game, asking->slot)) {
        return "Only a living player can possess. Join the game first";
    }
    const Record state = parts_.game.player(asking->slot);
    for (const Engagement& engagement : parts_.game.spec().player.engagements) {
        if (state.get(engagement.field) != 0) {
            return std::string{"You cannot possess while "} + engagement.clause;
        }
    }
    return "";
}

void Possessions::begin(std::uint32_t player, troupe_body_id body) {
    end(player);
    if (const Player* possessor = parts_.roster.with_id(player)) {
        possessions_.push_back({.player = player, .slot = possessor->slot, .body = body});
        keep_up();
    } else {
        broken_.push_back(player);
    }
}

void Possessions::break_off_if(const auto& is_over) {
    possessions_.remove_if([&](Possession& possession) {
        if (!is_over(possession)) {
            return false;
        }
        undo(possession);
        broken_.push_back(possession.player);
        return true;
    });
}

void Possessions::end(std::uint32_t player) {
    break_off_if([&](const Possession& possession) { return possession.player == player; });
    std::erase(broken_, player);
}

void Possessions::break_off(int slot) {
    break_off_if([&](const Possession& possession) { return possession.slot == slot; });
}

void Possessions::break_off_all() {
    break_off_if([](const Possession& /*any*/) { return true; });
}

void Possessions::keep_up() {
    break_off_if([&](Possession& possession) { return !carry_on(possession); });
}

Body* Possessions::body_of(const Possession& possession) const {
    Body* body = find_body(parts_.bodies, possession.body);
    return body != nullptr && !body->is_gone() ? body : nullptr;
}

bool Possessions::carry_on(Possession& possession) {
    const Game& game = parts_.game;
    const Player* player = parts_.roster.with_id(possession.player);
    Body* body = body_of(possession);
    if (player == nullptr || body == nullptr || !refusal_of(possession.player).empty()) {
        return false;
    }
    if (!possession.disguise) {
        const auto damage_switch = avatars_.abilities().value_or(Abilities{}).damage_switch;
        if (!body->entity || body->placement || !damage_switch || !game.is_figure(*body->entity)) {
            return true;
        }
        possession.disguise.emplace(game, possession.slot, *damage_switch,
                                    Bearing::of(game, *body->entity));
        body->directions = {.order = body->directions.order};
    }
    if (!possession.disguise->fits()) {
        return false;
    }
    possession.disguise->renew();
    navigation::Crowd crowd{parts_.terrain, body->entity.value_or(possession.slot)};
    crowd.look_around(game.player(possession.slot).get(game.spec().player.origin));
    body->possessor = {possession.slot, player->jumps.is_jumping(), crowd.overlaps_anyone()};
    return true;
}

void Possessions::undo(const Possession& possession) const {
    if (Body* body = find_body(parts_.bodies, possession.body)) {
        body->possessor.reset();
    }
    if (possession.disguise) {
        possession.disguise->take_off(parts_.terrain);
    }
}

const Possessions::Possession* Possessions::worn_in(int slot) const {
    const auto found = std::ranges::find(possessions_, slot, &Possession::slot);
    return found != possessions_.end() && found->disguise ? &*found : nullptr;
}

std::optional<std::intptr_t> Possessions::answer(int number,
                                                 const SyscallArguments& arguments) const {
    const GameSpec& spec = parts_.game.spec();
    if (number == spec.syscalls.get_user_command && has_possessor(as_int(arguments[0]))) {
        // What is left moves and looks: no weapon, no item, no Force and no use key.
        UserCommand command = parts_.game.engine().latest_command(as_int(arguments[0]));
        command.buttons &= spec.command.walk_button;
        std::memset(as_pointer<void>(arguments[1]), 0, spec.command.size);
        write(command, spec.command, Record{as_pointer<void>(arguments[1])});
        return 0;
    }
    const auto trace = TraceCall::of(spec.syscalls, number, arguments);
    if (const Possession* possession = trace ? worn_in(trace->passed) : nullptr) {
        trace_past_body(*possession, number, arguments);
        turn_people_into_walls(parts_.game, trace->result);
        return 0;
    }
    return std::nullopt;
}

// The body must not stop its possessor, nor jam a lift that carries both.
void Possessions::trace_past_body(const Possession& possession, int number,
                                  SyscallArguments arguments) const {
    const Game& game = parts_.game;
    const GameSpec& spec = game.spec();
    const Body* body = find_body(parts_.bodies, possession.body);
    if (body != nullptr && body->possessor && body->possessor->overlaps_anyone) {
        TraceCall::let_through(arguments, spec.contents.body);
    }
    const Record own =
        game.entity(body != nullptr && body->is_in_game() ? *body->entity : possession.slot);
    const int contents = own.get(spec.entity.contents);
    own.set(spec.entity.contents, 0);
    std::ignore = game.engine().pass_on(number, arguments);
    own.set(spec.entity.contents, contents);
}

} // namespace troupe::idtech3
