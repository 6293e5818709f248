#include "tests/support/fake_host.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/fake_host_table.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

namespace troupe::tests {
namespace {

void move_body(FakeBody& body, double seconds) {
    if (body.frozen || !body.appeared || !body.goal) {
        return;
    }
    troupe_vector& at = body.report.position;
    const troupe_vector goal = *body.goal;
    const double left = std::hypot(goal.x - at.x, goal.y - at.y, goal.z - at.z);
    const double step = body.speed * seconds;
    const double share = step / std::max(left, step + 1e-9);
    at = left <= step
             ? goal
             : troupe_vector{std::lerp(at.x, goal.x, share), std::lerp(at.y, goal.y, share),
                             std::lerp(at.z, goal.z, share)};
    body.report.path_left = std::max(0.0, left - step);
    body.report.status = left <= step ? TROUPE_BODY_STANDING : TROUPE_BODY_MOVING;
}

} // namespace

troupe_player FakePlayer::observed() const {
    return {.size = sizeof(troupe_player),
            .id = id,
            .flags = flags,
            .permissions = permissions,
            .name = name.c_str(),
            .position = {position.x, position.y, position.z},
            .yaw = yaw};
}

FakeHost::FakeHost(const std::function<void(troupe_host&)>& adjust) {
    join("admin", TROUPE_PERMISSION_NPC);
    troupe_host table = FakeHostTable::make(*this);
    if (adjust) {
        adjust(table);
    }
    // Exactly `size` bytes, freed after `create`, so that AddressSanitizer sees any other use.
    std::vector<unsigned char> bytes(table.size, 0xAB);
    std::memcpy(bytes.data(), &table, std::min(table.size, sizeof table));
    instance_ = plugin().create(reinterpret_cast<const troupe_host*>(bytes.data()));
    if (instance_ != nullptr) {
        plugin().begin_map(instance_, "fake", time);
    }
}

FakeHost::~FakeHost() {
    // The hooks may refer to variables that were declared after the host.
    on_event = nullptr;
    on_spawn = nullptr;
    sees = nullptr;
    has_path = nullptr;
    obstacle = nullptr;
    destroy();
}

void FakeHost::destroy() {
    plugin().destroy(std::exchange(instance_, nullptr));
}

Reply FakeHost::type(const std::string& line, const FakePlayer& player) {
    events.add({.type = "input", .time = time, .text = line});
    const troupe_player from = player.observed();
    const auto offer = [&] {
        if (!plugin().chat(instance_, &from, line.c_str())) {
            note({.type = "chat", .from = player.name, .text = line});
        }
    };
    return record(offer).to(player.name).reply();
}

void FakeHost::direct(const Texts& commands) {
    for (const std::string& command : commands) {
        INFO(command);
        REQUIRE(type("/npc " + command) == ok());
    }
}

Events FakeHost::frame(std::int64_t step) {
    time += step;
    std::vector<troupe_body> reports;
    for (auto& [index, body] : bodies_) {
        move_body(body, static_cast<double>(step) / 1000);
        if (body.appeared) {
            reports.push_back(body.report);
        }
    }
    std::vector<troupe_player> present;
    present.reserve(players.size());
    for (const FakePlayer& player : players) {
        present.push_back(player.observed());
    }
    const troupe_world world{sizeof(troupe_world), present.data(), present.size(),
                             reports.data(),       reports.size(), sizeof(troupe_body)};
    return record([&] { plugin().frame(instance_, time, &world); });
}

Events FakeHost::run(std::int64_t milliseconds) {
    return record([&] {
        for (std::int64_t passed = 0; passed < milliseconds && instance_ != nullptr; passed += 50) {
            frame();
        }
    });
}

Events FakeHost::record(const std::function<void()>& action) const {
    const std::size_t start = events.size();
    action();
    Events recorded;
    for (std::size_t index = start; index < events.size(); ++index) {
        recorded.add(events.at(index));
    }
    return recorded;
}

FakePlayer& FakeHost::join(const std::string& name, std::uint32_t permissions) {
    players.push_back({.id = ++last_player_id_, .name = name, .permissions = permissions});
    return players.back();
}

std::map<int, Point> FakeHost::goals() const {
    std::map<int, Point> goals;
    for (const auto& [index, body] : bodies_) {
        const troupe_vector from = body.report.position;
        const troupe_vector to = body.goal.value_or(from);
        if (distance({from.x, from.y, from.z}, {to.x, to.y, to.z}) > 16) {
            goals[body.npc] = {to.x, to.y, to.z};
        }
    }
    return goals;
}

FakeBody& FakeHost::body(int npc) {
    for (auto& [index, body] : bodies_) {
        if (body.npc == npc) {
            return body;
        }
    }
    throw std::runtime_error("NPC " + std::to_string(npc) + " has no body");
}

std::string FakeHost::log() const {
    std::string text;
    for (const Event& line : events.of("log")) {
        text += line.text + '\n';
    }
    return text;
}

void FakeHost::note(Event event) {
    event.time = time;
    events.add(event);
    if (on_event) {
        on_event(event);
    }
}

} // namespace troupe::tests
