#include "server_stub/lines/at_lines.hpp"

#include "base/text.hpp"
#include "server_stub/failure.hpp"
#include "server_stub/limits.hpp"
#include "server_stub/lines/arguments.hpp"
#include "server_stub/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace troupe::server_stub {
namespace {

Request move_player(Seat& seat, const Arguments& arguments, bool spectator) {
    const Vector position = arguments.position(0);
    const double yaw = arguments.has(3) ? normal_yaw(arguments.number(3)) : seat.player().yaw;
    const double unsaid_pitch = arguments.has(3) ? 0 : seat.player().pitch;
    const double pitch = arguments.has(4) ? arguments.number(4) : unsaid_pitch;
    if (std::abs(pitch) > 90) {
        throw BadLine("The pitch goes from -90, straight up, to 90, straight down");
    }
    Player& player = seat.edit_player();
    player.position = position;
    player.yaw = yaw;
    player.pitch = pitch;
    player.stroll.reset();
    player.spectator = spectator;
    return {};
}

Request stand_at(Seat& seat, const Arguments& arguments) {
    return move_player(seat, arguments, /*spectator=*/false);
}

Request spectate(Seat& seat, const Arguments& arguments) {
    return move_player(seat, arguments, /*spectator=*/true);
}

Request set_off(Seat& seat, const Arguments& arguments, bool jumps) {
    constexpr double usual_speed = 150;
    const Stroll stroll{arguments.position(0), arguments.has(3) ? arguments.number(3) : usual_speed,
                        jumps};
    if (stroll.speed <= 0) {
        throw BadLine("The speed must be more than 0");
    }
    Player& player = seat.edit_player();
    player.stroll = stroll;
    if (distance_across(player.position, stroll.goal) > 0) {
        player.yaw = normal_yaw(yaw_of(stroll.goal - player.position));
        player.pitch = 0;
    }
    return {};
}

Request stroll_to(Seat& seat, const Arguments& arguments) {
    return set_off(seat, arguments, /*jumps=*/false);
}

Request jump_to(Seat& seat, const Arguments& arguments) {
    return set_off(seat, arguments, /*jumps=*/true);
}

Request crouch(Seat& seat, const Arguments& arguments) {
    const std::string word = lower_case(arguments.word(0));
    if (word != "on" && word != "off") {
        throw BadLine(fmt::format("Say on or off, not '{}'", excerpt(arguments.word(0))));
    }
    seat.edit_player().crouching = word == "on";
    return {};
}

void become(Seat& seat, const std::string& name, bool grant_permission) {
    Players& players = seat.server().world().players;
    const Player* known = players.named(name);
    if (known != nullptr && known->remote) {
        throw BadLine(fmt::format("'{}' is connected over TCP; choose another name", name));
    }
    if (known == nullptr && players.count() >= most_players) {
        throw BadLine(fmt::format("There are {} players already", most_players));
    }
    seat.switch_to(known != nullptr ? known->id : players.join({.name = name}));
    if (grant_permission) {
        seat.edit_player().permitted = true;
    }
}

Request act_as(Seat& seat, const Arguments& arguments) {
    if (arguments.has(1) && lower_case(arguments.word(1)) != "admin") {
        throw BadLine(
            fmt::format("Only 'admin' may follow the name, not '{}'", excerpt(arguments.word(1))));
    }
    become(seat, arguments.name(0), arguments.has(1));
    return {};
}

Request set_account(Seat& seat, const Arguments& arguments) {
    const std::string account = arguments.has(0) ? arguments.name(0) : "";
    seat.edit_player().account = account;
    return {};
}

Request leave(Seat& seat, const Arguments& /*none*/) {
    if (seat.player().remote) {
        return {.hang_up = true};
    }
    Players& players = seat.server().world().players;
    players.leave(seat.player().id);
    seat.switch_to(players.first());
    return {};
}

Request let_time_pass(Seat& seat, const Arguments& arguments) {
    const auto most = seat.player().remote ? longest_remote_wait : longest_wait;
    return {.wait = arguments.milliseconds(0, most)};
}

Request set_speed(Seat& seat, const Arguments& arguments) {
    const double speed = arguments.number(0);
    if (speed < 0 || speed > highest_speed_factor) {
        throw BadLine(fmt::format("The speed goes from 0 to {}", highest_speed_factor));
    }
    seat.server().world().speed = speed;
    return {};
}

Request add_wall(Seat& seat, const Arguments& arguments) {
    const Vector corner{arguments.number(0), arguments.number(1), 0};
    const Vector opposite{arguments.number(2), arguments.number(3), 0};
    Terrain& terrain = seat.server().world().terrain;
    if (terrain.walls().all().size() >= most_walls) {
        throw BadLine(fmt::format("There are {} walls already; @unwall removes them", most_walls));
    }
    terrain.add_wall(corner, opposite);
    return {};
}

Request remove_walls(Seat& seat, const Arguments& /*none*/) {
    seat.server().world().terrain.remove_walls();
    return {};
}

Body& named_body(Seat& seat, const Arguments& arguments) {
    Body* body = seat.server().find_body(arguments.word(0));
    if (body == nullptr) {
        throw BadLine(fmt::format("'{}' is not the number or key of an NPC that has a body",
                                  excerpt(arguments.word(0))));
    }
    return *body;
}

Request push_body(Seat& seat, const Arguments& arguments) {
    const Vector position = arguments.position(1);
    seat.server().push(named_body(seat, arguments), position);
    return {};
}

Request kill_body(Seat& seat, const Arguments& arguments) {
    named_body(seat, arguments).kill();
    return {};
}

Request use_body(Seat& seat, const Arguments& arguments) {
    seat.server().use(seat.player(), named_body(seat, arguments));
    return {};
}

Request hurt_body(Seat& seat, const Arguments& arguments) {
    seat.server().hurt(seat.player(), named_body(seat, arguments));
    return {};
}

Request change_map(Seat& seat, const Arguments& arguments) {
    try {
        seat.server().change_map(arguments.name(0));
    } catch (const Failure& failure) {
        throw BadLine(failure.what());
    }
    return {};
}

Request list_bodies(Seat& seat, const Arguments& /*none*/) {
    for (const Body* body : seat.server().world().bodies.in_order_of_npc()) {
        seat.server().publish(
            events::BodyState{body->npc(), body->position(), body->yaw(), body->held_emote()},
            &seat.player());
    }
    return {};
}

Request list_at_lines(Seat& seat, const Arguments& /*none*/);

/// Which remote players may use an `@` line. The script and the prompt may use them all.
enum class Remote { anyone, permitted, nobody };

struct AtLine {
    /// The name, then a word for each argument, in brackets if it is optional.
    std::string_view usage;
    std::string_view help;
    Remote remote;
    Request (*run)(Seat&, const Arguments&);

    [[nodiscard]] std::string_view name() const { return usage.substr(0, usage.find(' ')); }

    [[nodiscard]] bool takes(std::ptrdiff_t count) const {
        const auto most = std::ranges::count(usage, ' ');
        return count <= most && count >= most - std::ranges::count(usage, '[');
    }
};

constexpr auto at_lines = std::to_array<AtLine>({
    {"@at X Y Z [YAW [PITCH]]", "Stand there", Remote::anyone, stand_at},
    {"@spectate X Y Z [YAW [PITCH]]", "Put your free camera there", Remote::anyone, spectate},
    {"@walk X Y Z [SPEED]", "Go straight there as time passes", Remote::anyone, stroll_to},
    {"@jump X Y Z [SPEED]", "The same, as a jump", Remote::anyone, jump_to},
    {"@crouch on|off", "Crouch, or stand up", Remote::anyone, crouch},
    {"@as NAME [admin]", "Go on as another player", Remote::nobody, act_as},
    {"@account [NAME]", "Be known by that account, or by none", Remote::permitted, set_account},
    {"@leave", "Leave the game", Remote::anyone, leave},
    {"@wait MS", "Let time pass before the next line", Remote::anyone, let_time_pass},
    {"@speed FACTOR", "Run a live game that many times as fast; 0 pauses it", Remote::permitted,
     set_speed},
    {"@wall X1 Y1 X2 Y2", "Add a solid box", Remote::permitted, add_wall},
    {"@unwall", "Remove all walls", Remote::permitted, remove_walls},
    {"@push NPC X Y Z", "Move a body there", Remote::permitted, push_body},
    {"@kill NPC", "Kill a body", Remote::permitted, kill_body},
    {"@use NPC", "Press the use key on a body", Remote::anyone, use_body},
    {"@hurt NPC", "Strike a body", Remote::anyone, hurt_body},
    {"@map NAME", "Change the map", Remote::permitted, change_map},
    {"@bodies", "Show where every body is", Remote::anyone, list_bodies},
    {"@help", "Show this list", Remote::anyone, list_at_lines},
});

Request list_at_lines(Seat& seat, const Arguments& /*none*/) {
    for (const AtLine& at_line : at_lines) {
        seat.reply(TROUPE_REPLY_OK, fmt::format("^3{:<31}^7{}", at_line.usage, at_line.help));
    }
    return {};
}

const AtLine& find_at_line(std::string_view word) {
    const auto* found = std::ranges::find(at_lines, lower_case(word), &AtLine::name);
    if (found == at_lines.end()) {
        throw BadLine(fmt::format("'{}' is not an @ line; @help lists them", excerpt(word)));
    }
    return *found;
}

void check_access(const AtLine& at_line, const Player& player) {
    if (player.remote && at_line.remote == Remote::nobody) {
        throw BadLine(fmt::format("{} is refused over TCP; connect again to be another player",
                                  at_line.name()));
    }
    if (player.remote && at_line.remote == Remote::permitted && !player.permitted) {
        throw BadLine(
            fmt::format("{} needs the permission; type /npc login <password>", at_line.name()));
    }
}

} // namespace

Request run_at_line(Seat& seat, std::string_view line) {
    const auto words = split_words(line);
    const AtLine& at_line = find_at_line(words.front());
    check_access(at_line, seat.player());
    if (!at_line.takes(std::ssize(words) - 1)) {
        throw BadLine(fmt::format("Write it as: {}", at_line.usage));
    }
    const Request request = at_line.run(seat, Arguments(std::span(words).subspan(1)));
    seat.server().keep_up_possessions();
    return request;
}

} // namespace troupe::server_stub
