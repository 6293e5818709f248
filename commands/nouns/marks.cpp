#include "commands/nouns/marks.hpp"

#include "commands/checks.hpp"
#include "routes/orders.hpp"
#include "routes/room.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

constexpr double talking_distance = 64;

bool is_person(const std::optional<stage::Whereabouts>& where) {
    return where && !std::holds_alternative<std::monostate>(where->person);
}

Placement centre_of(const Call& call, const NpcDraft& draft) {
    if (!draft.where) {
        return draft.record.mark;
    }
    const Vector position = draft.where->position;
    const double yaw = draft.where->yaw.value_or(call.caller.placement.value_or(Placement{}).yaw);
    return {is_person(draft.where)
                ? routes::orders::short_of(call.limits.world, position, position + heading(yaw))
                      .position
                : position,
            yaw};
}

} // namespace

Verdict place_ahead(NpcDraft& draft, const Call& call) {
    Placement caller;
    if (Verdict objection = take_callers_place(call, draft.notes, caller.position, caller.yaw)) {
        return objection;
    }
    const Vector from = caller.position;
    const Vector step = heading(caller.yaw) * talking_distance;
    const Vector to = from + step * call.limits.world.free_fraction(from, from + step);
    Placement& own = draft.record.mark;
    own.position = {to_thousandths(to.x), to_thousandths(to.y), from.z + 0.0};
    own.yaw = draft.gave("yaw") ? own.yaw : to_thousandths(normal_yaw(caller.yaw + 180));
    return check_position(own.position);
}

stage::Named<std::vector<Vector>> find_marks(const Call& call, const NpcDraft& draft,
                                             std::span<const NpcNumber> movers,
                                             std::size_t wanted) {
    if (call.in_file()) {
        if (wanted == 1) {
            return {std::vector{draft.record.mark.position}};
        }
        return {.objection = {"A scene file cannot spread NPCs on the floor",
                              "Give each a line with a position of its own"}};
    }
    std::vector<Vector> places =
        routes::Room{call.stage.live(), movers, routes::Room::When::at_once}.take(
            centre_of(call, draft), wanted);
    if (places.size() < wanted) {
        return {.objection = {fmt::format("There is room for {} there, and not for {}",
                                          count(places.size(), "NPC"), mark(wanted)),
                              "Choose a wider space"}};
    }
    for (Vector& place : places) {
        place = to_thousandths(place);
        if (Verdict objection = check_position(place)) {
            return {.objection = std::move(*objection)};
        }
    }
    return {std::move(places)};
}

void take_mark(NpcDraft& draft, Vector position) {
    Placement& own = draft.record.mark;
    own.position = position;
    // This is on the floor.
    std::erase(draft.notes.lines, camera_note);
    if (!draft.where || draft.gave("yaw")) {
        return;
    }
    own.yaw = is_person(draft.where)
                  ? to_thousandths(normal_yaw(yaw_of(draft.where->position - position)))
                  : draft.where->yaw.value_or(own.yaw);
}

} // namespace troupe::commands
