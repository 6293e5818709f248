#include "stage/action/menus.hpp"

#include "routes/talking.hpp"
#include "stage/scene/names.hpp"

namespace troupe::stage {

namespace {

bool are_together(const Menu& menu, Vector position, const routes::LiveCast& cast) {
    return cast.records.contains(menu.npc) && cast.state_of(menu.npc).has_body() &&
           (within(position, cast.position_of(menu.npc), routes::talking::range) ||
            within(position, menu.opened_at, routes::talking::range));
}

} // namespace

Reply OpenMenus::show(routes::PlayerId player, Menu menu, const routes::LiveCast& cast) {
    Reply reply = Reply::ok(fmt::format("Answer {} with {}", public_name(cast.records.at(menu.npc)),
                                        mark("/talk <n>")));
    for (const routines::Exchange& entry : menu.shown()) {
        reply.add(
            fmt::format("  {}: \"{}\"", mark(menu.first + reply.lines.size()), mark(entry.label)));
    }
    if (menu.has_more()) {
        reply.add(mark("/talk 0") + " shows more");
    }
    menu.shown_until = cast.now + routes::talking::patience;
    menus_[player] = std::move(menu);
    outdated_.insert(player);
    return reply;
}

void OpenMenus::hide(routes::PlayerId player) {
    if (shown_to(player) != nullptr) {
        menus_.at(player).shown_until.reset();
        outdated_.insert(player);
    }
}

void OpenMenus::close(routes::PlayerId player) {
    hide(player);
    menus_.erase(player);
}

void OpenMenus::close_all() {
    while (!menus_.empty()) {
        close(menus_.begin()->first);
    }
}

void OpenMenus::keep_up(const routes::LiveCast& cast) {
    std::erase_if(menus_,
                  [&](const auto& entry) { return !cast.audience.guests().contains(entry.first); });
    for (const auto& [id, menu] : menus_) {
        const routes::Player* player = menu.shown_until ? cast.audience.find(id) : nullptr;
        if (player != nullptr && (*menu.shown_until <= cast.now || player->spectator ||
                                  !are_together(menu, player->placement.position, cast))) {
            hide(id);
        }
    }
}

std::optional<Menu> OpenMenus::in_reach(routes::PlayerId player, Vector position,
                                        const routes::LiveCast& cast) const {
    const Menu* menu = routines::find_in(menus_, player);
    const bool heard =
        menu != nullptr && are_together(*menu, position, cast) &&
        (!menu->needs_sight || cast.world.can_see(position, cast.position_of(menu->npc)));
    return heard ? std::optional{*menu} : std::nullopt;
}

const Menu* OpenMenus::shown_to(routes::PlayerId player) const {
    const Menu* menu = routines::find_in(menus_, player);
    return menu != nullptr && menu->shown_until ? menu : nullptr;
}

std::optional<routes::PlayerId> OpenMenus::take_outdated() {
    return outdated_.empty() ? std::nullopt
                             : std::optional{outdated_.extract(outdated_.begin()).value()};
}

} // namespace troupe::stage
