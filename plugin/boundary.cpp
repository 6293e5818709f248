#include "plugin/boundary.hpp"

#include "routes/messages.hpp"

#include <cstddef>
#include <stdexcept>

namespace troupe::plugin {
namespace {

// These cross the boundary by a cast.
template <class Enum>
constexpr bool same(Enum ours, int theirs) {
    return static_cast<int>(ours) == theirs;
}
using routes::BodyStatus;
using ReplyKind = Reply::Kind;
static_assert(same(BodyStatus::blocked, TROUPE_BODY_BLOCKED) &&
              same(BodyStatus::no_path, TROUPE_BODY_NO_PATH) &&
              same(BodyStatus::dead, TROUPE_BODY_DEAD) && same(BodyStatus::lost, TROUPE_BODY_LOST));
static_assert(same(Gait::run, TROUPE_GAIT_RUN) && same(Gait::exact, TROUPE_GAIT_EXACT));
static_assert(same(ReplyKind::warning, TROUPE_REPLY_WARNING) &&
              same(ReplyKind::error, TROUPE_REPLY_ERROR));
static_assert(same(routes::Manner::me, TROUPE_MANNER_ME) &&
              same(routes::Manner::shout, TROUPE_MANNER_SHOUT) &&
              same(routes::Manner::whisper, TROUPE_MANNER_WHISPER) &&
              same(routes::Manner::narrate, TROUPE_MANNER_NARRATE));
static_assert(same(commands::npc_permission, TROUPE_PERMISSION_NPC));

double finite_or_zero(double angle) {
    return std::isfinite(angle) ? angle : 0;
}

} // namespace

routes::BodyReports bodies_of(const troupe_world& world) {
    using routes::BodyReport;
    static_assert(sizeof(BodyReport) == sizeof(troupe_body) &&
                  offsetof(BodyReport, order) == offsetof(troupe_body, order) &&
                  offsetof(BodyReport, status) == offsetof(troupe_body, status) &&
                  offsetof(BodyReport, position) == offsetof(troupe_body, position));
    if (world.body_count > 0 &&
        (world.bodies == nullptr || world.body_size < sizeof(troupe_body))) {
        throw std::invalid_argument{"the host's world has no bodies, or a wrong body_size"};
    }
    return {reinterpret_cast<const char*>(world.bodies), world.body_size, world.body_count};
}

routes::Player player_from(const troupe_player& player) {
    return {.id = routes::PlayerId{player.id},
            .placement = {from_host(player.position), finite_or_zero(player.yaw)},
            .spectator = (player.flags & TROUPE_PLAYER_SPECTATOR) != 0,
            .admin = (player.permissions & TROUPE_PERMISSION_NPC) != 0,
            .pitch = finite_or_zero(player.pitch),
            .crouches = (player.flags & TROUPE_PLAYER_CROUCHING) != 0,
            .jumps = (player.flags & TROUPE_PLAYER_JUMPING) != 0};
}

commands::Caller caller_from(const troupe_player& player) {
    const routes::Player seen = player_from(player);
    const bool console = (player.flags & TROUPE_PLAYER_CONSOLE) != 0;
    return {.id = seen.id,
            .name = std::string{text_of(player.name)},
            .permissions = player.permissions,
            .placement = console ? std::nullopt : std::optional{seen.placement},
            .pitch = seen.pitch,
            .spectator = seen.spectator,
            .account = std::string{text_of(player.account)}};
}

troupe_player to_host(const routes::Player& player) {
    return {.size = sizeof(troupe_player),
            .id = number(player.id),
            .flags = player.spectator ? unsigned{TROUPE_PLAYER_SPECTATOR} : 0U,
            .permissions = player.admin ? commands::npc_permission : 0,
            .name = "",
            .position = to_host(player.placement.position),
            .yaw = player.placement.yaw,
            .pitch = player.pitch,
            .account = ""};
}

troupe_player to_host(const commands::Caller& caller) {
    troupe_player player =
        to_host(routes::Player{.id = caller.id,
                               .placement = caller.placement.value_or(Placement{}),
                               .spectator = caller.spectator,
                               .pitch = caller.pitch});
    player.flags |= caller.placement ? 0U : unsigned{TROUPE_PLAYER_CONSOLE};
    player.permissions = caller.permissions;
    player.name = caller.name.c_str();
    player.account = caller.account.c_str();
    return player;
}

} // namespace troupe::plugin
