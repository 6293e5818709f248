#include "web/answers.hpp"

#include "base/number.hpp"
#include "navigation/level.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace troupe::web {
namespace {

using Json = nlohmann::ordered_json;

/// Enough for a listing of 2,000 NPCs.
constexpr std::size_t most_events_kept = 2'500;

/// A whole number goes without its `.0`.
Json number_json(double value) {
    return value == std::trunc(value) ? Json(std::llround(value)) : Json(value);
}

Json position_json(Vector position) {
    return {number_json(to_tenths(position.x)), number_json(to_tenths(position.y)),
            number_json(to_tenths(position.z))};
}

/// A corner is where a body's origin would be, and then 1 if the floor ends at the next side.
Json floor_json(const std::vector<navigation::Floor::Edge>& edges) {
    Json corners = Json::array();
    const auto add_corner = [&](Vector corner, bool ends) {
        corners.push_back(
            {std::lround(corner.x), std::lround(corner.y), std::lround(corner.z), ends ? 1 : 0});
    };
    for (std::size_t index = 0; index < edges.size(); ++index) {
        add_corner(edges[index].from, edges[index].beyond == 0);
        // Between tiles, neighbours may cover only parts of a side.
        if (length(edges[index].to - edges[(index + 1) % edges.size()].from) > 1) {
            add_corner(edges[index].to, false);
        }
    }
    return corners;
}

Json plan_json(const Ground& ground) {
    Json plan = {{"floors", Json::array()}, {"walls", Json::array()}};
    if (ground.level != nullptr) {
        for (const auto& edges : ground.level->plan()) {
            plan["floors"].push_back(floor_json(edges));
        }
    }
    for (const auto& [low, high] : ground.walls) {
        plan["walls"].push_back(
            {number_json(low.x), number_json(low.y), number_json(high.x), number_json(high.y)});
    }
    return plan;
}

} // namespace

std::optional<std::string> Answers::answer(std::string_view question, const std::string& text) {
    if (question == "line") {
        return Json(game_.type(text)).dump();
    }
    if (question == "live") {
        const auto events_seen = to_number<std::uint64_t>(text);
        return events_seen ? std::optional{live(*events_seen)} : std::nullopt;
    }
    if (question == "inspect") {
        return game_.inspect(text);
    }
    if (question == "plan") {
        return plan_json(game_.ground()).dump();
    }
    const auto footing = question == "footing" ? game_.footing(text) : std::nullopt;
    return footing ? std::optional{position_json(*footing).dump()} : std::nullopt;
}

void Answers::show(std::string event) {
    latest_events_.push_back(std::move(event));
    ++event_count_;
    if (latest_events_.size() > most_events_kept) {
        latest_events_.pop_front();
    }
}

std::string Answers::live(std::uint64_t events_seen) {
    const std::uint64_t first = event_count_ - latest_events_.size();
    Json events = Json::array();
    for (std::uint64_t number = std::max(events_seen, first); number < event_count_; ++number) {
        events.push_back(Json::parse(latest_events_[number - first]));
    }
    const Moment now = game_.moment();
    // Appended, since adding by key would search all those before it.
    Json::object_t yaws;
    for (const auto& [npc, yaw] : now.yaws) {
        yaws.emplace_back(std::to_string(npc), std::lround(yaw));
    }
    const Json all = {
        {"time", now.time},
        {"speed", number_json(now.speed)},
        {"terrain", now.ground_revision},
        {"you",
         {{"pos", position_json(now.player.position)}, {"yaw", number_json(now.player.yaw)}}},
        {"lines", event_count_},
        {"events", std::move(events)},
        {"yaws", std::move(yaws)},
        {"stage", Json::parse(game_.inspect("live"))}};
    return all.dump(-1, ' ', /*ensure_ascii=*/true);
}

} // namespace troupe::web
