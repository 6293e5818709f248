#include "tests/support/fake_host_table.hpp"

#include "tests/support/catch.hpp"

#include <algorithm>
#include <array>

namespace troupe::tests {
namespace {

constexpr std::array<troupe_emote, 2> emotes{
    {{sizeof(troupe_emote), "wave", false}, {sizeof(troupe_emote), "sit", true}}};
constexpr std::array reply_kinds{"ok", "warning", "error"};
constexpr std::array log_levels{"info", "warning", "error"};
constexpr std::array gaits{"walk", "run", "exact"};

FakeHost& host_of(void* context) {
    return *static_cast<FakeHost*>(context);
}

Point to_point(troupe_vector vector) {
    return {vector.x, vector.y, vector.z};
}

std::string player_name(void* context, std::uint32_t id) {
    const auto& players = host_of(context).players;
    const auto found = std::ranges::find(players, id, &FakePlayer::id);
    return found == players.end() ? "nobody" : found->name;
}

void halt(FakeBody& body) {
    if (!body.frozen) {
        body.goal.reset();
        body.report.status = TROUPE_BODY_STANDING;
        body.report.path_left = 0;
    }
}

void set_off(FakeBody& body, const troupe_walk& walk) {
    CHECK(walk.order != 0);
    if (!body.frozen) {
        body.goal = walk.goal;
        body.speed = std::array{150.0, 300.0, walk.speed}.at(walk.gait);
        body.report.order = walk.order;
    }
}

} // namespace

troupe_host FakeHostTable::make(FakeHost& host) {
    troupe_host table{.size = sizeof(troupe_host),
                      .context = &host,
                      .data_folder = host.data.path().c_str(),
                      .seed = 1,
                      .emotes = emotes.data(),
                      .emote_count = emotes.size()};
    add_orders(table);
    add_messages(table);
    add_queries(table);
    return table;
}

/// The body that an order is for. One that was never spawned, or is gone, fails the test.
FakeBody& FakeHostTable::order(void* context, troupe_body_id id) {
    FakeBody& body = host_of(context).bodies_[id.index];
    if (body.npc == 0 || body.report.id.generation != id.generation) {
        FAIL_CHECK("An order for body " << id.index << ", which the host does not have");
    }
    return body;
}

void FakeHostTable::note(void* context, Event event) {
    host_of(context).note(std::move(event));
}

void FakeHostTable::spawn(void* context, troupe_body_id id, const troupe_look* look,
                          troupe_vector position, double yaw) {
    FakeHost& host = host_of(context);
    const auto ended = host.ended_generations_.find(id.index);
    if (host.bodies_.contains(id.index) ||
        (ended != host.ended_generations_.end() && ended->second == id.generation)) {
        FAIL_CHECK("Body " << id.index << " is in use, or came back with the same generation");
    }
    FakeBody& body = host.bodies_[id.index];
    body = {.npc = static_cast<int>(look->npc), .report = {.id = id, .position = position}};
    if (host.on_spawn) {
        host.on_spawn(body);
    }
    note(context, {.type = "spawn",
                   .npc = body.npc,
                   .name = look->name,
                   .text = look->model,
                   .position = to_point(position),
                   .yaw = yaw});
}

void FakeHostTable::despawn(void* context, troupe_body_id id) {
    const int npc = order(context, id).npc;
    host_of(context).bodies_.erase(id.index);
    host_of(context).ended_generations_[id.index] = id.generation;
    note(context, {.type = "despawn", .npc = npc});
}

void FakeHostTable::add_orders(troupe_host& table) {
    table.spawn = spawn;
    table.despawn = despawn;
    table.dress = [](void* context, troupe_body_id id, const troupe_look* look) {
        note(context, {.type = "dress",
                       .npc = order(context, id).npc,
                       .name = look->name,
                       .text = look->model});
    };
    table.place = [](void* context, troupe_body_id id, troupe_vector position, double yaw) {
        FakeBody& body = order(context, id);
        halt(body);
        body.report.position = position;
        note(context,
             {.type = "place", .npc = body.npc, .position = to_point(position), .yaw = yaw});
    };
    table.walk = [](void* context, troupe_body_id id, const troupe_walk* walk) {
        FakeBody& body = order(context, id);
        set_off(body, *walk);
        note(context, {.type = "walk",
                       .npc = body.npc,
                       .kind = gaits.at(walk->gait),
                       .position = to_point(walk->goal)});
    };
    table.stop = [](void* context, troupe_body_id id) {
        FakeBody& body = order(context, id);
        halt(body);
        note(context, {.type = "stop", .npc = body.npc});
    };
    table.face = [](void* context, troupe_body_id id, double yaw) {
        note(context, {.type = "face", .npc = order(context, id).npc, .yaw = yaw});
    };
    table.emote = [](void* context, troupe_body_id id, const char* name, bool hold) {
        note(context, {.type = "emote",
                       .npc = order(context, id).npc,
                       .kind = hold ? "held" : "once",
                       .name = name,
                       .phase = "start"});
    };
    table.end_emote = [](void* context, troupe_body_id id, const char* name) {
        note(context,
             {.type = "emote", .npc = order(context, id).npc, .name = name, .phase = "exit"});
    };
}

void FakeHostTable::add_messages(troupe_host& table) {
    table.speak = [](void* context, const troupe_speech* speech) {
        note(context, {.type = "speech",
                       .npc = static_cast<int>(speech->npc),
                       .to = player_name(context, speech->to),
                       .name = speech->name,
                       .text = speech->text});
    };
    table.reply = [](void* context, std::uint32_t to, std::uint32_t kind, const char* text) {
        note(context, {.type = "reply",
                       .to = player_name(context, to),
                       .kind = reply_kinds.at(kind),
                       .text = text});
    };
    table.event = [](void* context, const troupe_event* event) {
        note(context, {.type = event->kind == TROUPE_EVENT_ARRIVE ? "arrive" : "stall",
                       .npc = static_cast<int>(event->npc),
                       .route = static_cast<int>(event->route),
                       .waypoint = static_cast<int>(event->waypoint),
                       .reason = event->reason,
                       .place = event->place});
    };
    table.log = [](void* context, std::uint32_t level, const char* text) {
        note(context, {.type = "log", .kind = log_levels.at(level), .text = text});
    };
}

void FakeHostTable::add_queries(troupe_host& table) {
    table.trace = [](void* context, troupe_vector, troupe_vector,
                     double* fraction) -> std::uint32_t {
        FakeHost& host = host_of(context);
        ++host.queries;
        *fraction = host.trace_fraction.value_or(0);
        return host.trace_fraction ? TROUPE_YES : TROUPE_UNSUPPORTED;
    };
    table.body_limit = [](void* context, std::uint32_t* limit) -> std::uint32_t {
        FakeHost& host = host_of(context);
        ++host.queries;
        *limit = host.body_limit.value_or(0);
        return host.body_limit ? TROUPE_YES : TROUPE_UNSUPPORTED;
    };
    table.has_model = [](void* context, const char* model) -> std::uint32_t {
        FakeHost& host = host_of(context);
        ++host.queries;
        if (!host.models) {
            return TROUPE_UNSUPPORTED;
        }
        return std::ranges::count(*host.models, model) > 0 ? TROUPE_YES : TROUPE_NO;
    };
    table.sight = [](void* context, troupe_vector from, troupe_vector to) -> std::uint32_t {
        FakeHost& host = host_of(context);
        ++host.queries;
        if (!host.sees) {
            return TROUPE_UNSUPPORTED;
        }
        return host.sees(to_point(from), to_point(to)) ? TROUPE_YES : TROUPE_NO;
    };
    table.path_length = [](void* context, troupe_vector from, troupe_vector to,
                           double* length) -> std::uint32_t {
        FakeHost& host = host_of(context);
        ++host.queries;
        if (!host.has_path) {
            return TROUPE_UNSUPPORTED;
        }
        *length = distance(to_point(from), to_point(to));
        return host.has_path(to_point(from), to_point(to)) ? TROUPE_YES : TROUPE_NO;
    };
    table.obstacle = [](void* context, troupe_vector from, troupe_vector to) {
        FakeHost& host = host_of(context);
        ++host.queries;
        return host.obstacle ? host.obstacle(to_point(from), to_point(to)) : nullptr;
    };
}

} // namespace troupe::tests
