#include "plugin/idtech3/bodies/slots/slot_avatar.hpp"

#include "plugin/idtech3/bodies/slots/userinfo.hpp"

namespace troupe::idtech3 {
namespace {

constexpr Game::Filter unseen{.of_body = true, .unseen = true};

} // namespace

bool SlotAvatar::is_spectator() const {
    const PlayerLayout& layout = game().spec().player;
    return state().get(layout.movement_type) == layout.spectator_type;
}

bool SlotAvatar::plays() const {
    return entity().get(game().spec().entity.linked) != 0 && !is_spectator();
}

// It connects as a person, so the stock bots' AI leaves it alone, but with the bots' flag: that
// spares it snapshots, keeps it out of votes, and has the game take its name and team as given.
std::optional<std::string> SlotAvatar::join(const Look& look) {
    game().set_body(number(), true);
    look_ = look;
    game().engine().drain_commands(number());
    game().engine().set_userinfo(number(), userinfo_for(game().engine(), look, number()));
    set_bot_flag(true);
    return game().during(unseen, [&]() -> std::optional<std::string> {
        if (const std::intptr_t refusal = game().call(GameCall::client_connect, {number(), 1, 0})) {
            return reinterpret_cast<const char*>(refusal); // NOLINT(performance-no-int-to-ptr)
        }
        connected_ = true;
        // For a bot the game would search for ever on a map whose spawn points all forbid bots.
        set_bot_flag(false);
        game().call(GameCall::client_begin, {number()});
        if (game().spec().slot_rules.must_ask_to_play && !dropped_ && !plays()) {
            game().call_with(std::to_array<std::string>({"team", "free"}), GameCall::client_command,
                             number());
        }
        set_bot_flag(!dropped_);
        if (dropped_ || !plays()) {
            return "the game is full or its teams are locked";
        }
        make_neutral();
        return std::nullopt;
    });
}

void SlotAvatar::leave(bool untold) {
    if (dropped_) {
        return;
    }
    if (connected_) {
        prepare_to_leave();
        Game::Filter filter = unseen;
        filter.untold = untold;
        game().during(filter, [&] { return game().call(GameCall::client_disconnect, {number()}); });
    }
    game().engine().drain_commands(number());
    game().engine().set_userinfo(number(), "");
    game().engine().call(game().spec().syscalls.free_client, number());
    game().set_body(number(), false);
}

void SlotAvatar::note_dropped() {
    prepare_to_leave();
    game().set_body(number(), false);
    dropped_ = true;
}

// Without a command, the game would repeat the last one outside any filter, as a player's.
void SlotAvatar::idle(Tick tick) {
    if (!dropped_) {
        obey({.command = {.time = tick.time}, .ghostly = true}, tick);
    }
}

bool SlotAvatar::takes_keys(int time) {
    constexpr int step = 50;
    const Tick tick{.time = time + step, .milliseconds = step};
    idle(tick);
    return game().engine().cvar_number("g_synchronousClients") != 0 ||
           state().get(game().spec().player.command_time) > time;
}

void SlotAvatar::obey(const Step& step, Tick /*tick*/) {
    game().engine().drain_commands(number());
    // With the flag, the game would put the move off until its own frame, outside this filter.
    set_bot_flag(false);
    game().during(filter_for(step),
                  [&] { game().engine().run_user_command(number(), step.command); });
    set_bot_flag(!dropped_);
    // A tie for the lead would put off the end of the match, so each has a losing score of its own.
    state().set(game().spec().player.score, number() - game().spec().slots);
}

void SlotAvatar::prepare_to_leave() const {
    // The game kills a leaver who is alive, and tells everyone.
    state().set(game().spec().player.health, 0);
    const EntityLayout& layout = game().spec().entity;
    entity().set_flags(layout.server_flags, layout.hidden_flag, false);
}

void SlotAvatar::dress(const Look& look) {
    look_ = look;
    game().engine().set_userinfo(number(), userinfo_for(game().engine(), look, number()));
    game().during(unseen, [&] { return game().call(GameCall::userinfo_changed, {number()}); });
}

void SlotAvatar::set_bot_flag(bool set) const {
    const EntityLayout& layout = game().spec().entity;
    entity().set_flags(layout.server_flags, layout.bot_flag, set);
}

} // namespace troupe::idtech3
