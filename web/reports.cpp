#include "web/reports.hpp"

#include "navigation/level.hpp"

namespace troupe::web {
namespace {

/// Enough for a listing of 2,000 NPCs.
constexpr std::size_t most_events_kept = 2'500;
constexpr std::size_t most_bytes_of_events = std::size_t{1} << 20;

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
        plan["walls"].push_back({low.x, low.y, high.x, high.y});
    }
    return plan;
}

/// Each NPC is under its number, so that a patch can name just those who have changed.
Json live_json(const Parcel::Snapshot& snapshot) {
    Json live = Json::parse(snapshot.live);
    Json figures = Json::object();
    for (Json& figure : live.at("npcs")) {
        const std::string key = figure.at("number").dump();
        figures[key] = std::move(figure);
    }
    for (const auto& [npc, yaw] : snapshot.moment.yaws) {
        if (const auto figure = figures.find(std::to_string(npc)); figure != figures.end()) {
            (*figure)["yaw"] = std::lround(yaw);
        }
    }
    live["npcs"] = std::move(figures);
    live["speed"] = snapshot.moment.speed;
    return live;
}

/// The merge patch of RFC 7386 that makes the one object of the other.
Json patch_between(const Json& before, const Json& after) {
    Json patch = Json::object();
    for (const auto& [key, value] : after.items()) {
        const auto old = before.find(key);
        if (old == before.end() || *old != value) {
            patch[key] = old != before.end() && old->is_object() && value.is_object()
                             ? patch_between(*old, value)
                             : value;
        }
    }
    for (const auto& gone : before.items()) {
        if (!after.contains(gone.key())) {
            patch[gone.key()] = nullptr;
        }
    }
    return patch;
}

} // namespace

void Reports::add(LogEvent event) {
    bytes_of_events_ += event.json.size();
    latest_events_.push_back(std::move(event));
    ++event_count_;
    while (latest_events_.size() > most_events_kept || bytes_of_events_ > most_bytes_of_events) {
        bytes_of_events_ -= latest_events_.front().json.size();
        latest_events_.pop_front();
    }
}

void Reports::add(const Parcel::Snapshot& snapshot) {
    live_ = std::make_shared<const Json>(live_json(snapshot));
    for (const Json& entry : Json::parse(snapshot.talk)) {
        add({std::nullopt, text_of(entry)});
    }
    if (snapshot.stage) {
        stage_ = {*snapshot.stage, stage_.number + 1};
    }
    if (snapshot.ground) {
        plan_ = {text_of(plan_json(*snapshot.ground)), plan_.number + 1};
    }
}

std::string Reports::events_for(Admin reader, std::uint64_t seen) const {
    const std::uint64_t first = event_count_ - latest_events_.size();
    std::string events = seen > 0 && seen < first ? R"({"event":"gap"})" : "";
    for (std::uint64_t number = std::max(seen, first); number < event_count_; ++number) {
        const LogEvent& event = latest_events_[static_cast<std::size_t>(number - first)];
        if (event.reader.value_or(reader) == reader) {
            events.append(events.empty() ? "" : ",").append(event.json);
        }
    }
    return events;
}

std::string Reports::news_for(Admin reader, Bookmark& bookmark) const {
    std::string news;
    if (bookmark.live != live_) {
        news +=
            R"(,"live":)" + text_of(bookmark.live ? patch_between(*bookmark.live, *live_) : *live_);
    }
    if (bookmark.stage != stage_.number) {
        news += R"(,"stage":)" + stage_.json;
    }
    if (bookmark.plan != plan_.number) {
        news += R"(,"plan":)" + plan_.json;
    }
    if (const std::string events = events_for(reader, bookmark.events); !events.empty()) {
        news += R"(,"events":[)" + events + R"(],"seen":)" + std::to_string(event_count_);
    }
    bookmark = {live_, stage_.number, plan_.number, event_count_};
    return news;
}

} // namespace troupe::web
