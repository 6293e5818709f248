#include "server_stub/web/backstage.hpp"

#include "server_stub/events/json.hpp"
#include "server_stub/limits.hpp"
#include "server_stub/lines/arguments.hpp"
#include "server_stub/text.hpp"
#include "server_stub/web/floor_plan.hpp"

#include <fmt/core.h>

namespace troupe::server_stub {
namespace {

PlayerId join_as_director(World& world) {
    return world.players.join({.name = "director",
                               .permitted = true,
                               .remote = true,
                               .position = world.terrain.entrance()});
}

std::string position_json(Vector position) {
    const auto rounded = [](double value) { return std::round(value * 10) / 10 + 0.0; };
    return fmt::format("[{},{},{}]", rounded(position.x), rounded(position.y), rounded(position.z));
}

} // namespace

Backstage::Backstage(Server& server, Publisher& publisher)
    : server_(server), seat_(server, join_as_director(server.world())),
      subscription_(publisher, [this](const Event& event) { note(event); }) {}

void Backstage::note(const Event& event) {
    const bool own = event.owner != nullptr && event.owner->id == seat_.player().id;
    if (!own && !std::holds_alternative<events::Chat>(event.details)) {
        return;
    }
    const auto* reply = std::get_if<events::Reply>(&event.details);
    errors_ += reply != nullptr && reply->kind == TROUPE_REPLY_ERROR ? 1 : 0;
    journal_.push_back(as_json(event));
    ++noted_;
    if (journal_.size() > longest_journal) {
        journal_.pop_front();
    }
}

bool Backstage::run(const std::string& line) {
    const std::uint64_t errors_before = errors_;
    if (line.find_first_of("\r\n") != std::string::npos) {
        seat_.reply(TROUPE_REPLY_ERROR, "Send one line at a time");
    } else if (const Request request = seat_.run_forgivingly(line);
               request.hang_up || request.wait > 0) {
        seat_.reply(TROUPE_REPLY_ERROR, "The page can neither wait nor leave");
    }
    return errors_ == errors_before;
}

std::string Backstage::live(std::uint64_t lines_seen) {
    const World& world = server_.world();
    const std::uint64_t first = noted_ - journal_.size();
    std::string events;
    for (std::uint64_t number = std::max(lines_seen, first); number < noted_; ++number) {
        events.append(events.empty() ? "" : ",").append(journal_[number - first]);
    }
    std::string yaws;
    for (const Body* body : world.bodies.in_order_of_npc()) {
        yaws += fmt::format("{}\"{}\":{}", yaws.empty() ? "" : ",", body->npc(),
                            std::lround(body->yaw()));
    }
    return fmt::format(
        R"({{"time":{},"speed":{},"terrain":{},"you":{{"pos":{},"yaw":{}}},"lines":{},"events":[{}],)"
        R"("yaws":{{{}}},"stage":{}}})",
        world.time, world.speed, world.terrain.revision(), position_json(seat_.player().position),
        seat_.player().yaw, noted_, events, yaws, server_.inspect("live"));
}

std::optional<std::string> Backstage::footing(std::string_view position) const {
    const auto words = split_words(position);
    if (words.size() != 3) {
        return std::nullopt;
    }
    try {
        return position_json(server_.world().terrain.settled(Arguments(words).position(0)));
    } catch (const BadLine&) {
        return std::nullopt;
    }
}

std::optional<std::string> Backstage::answer(std::string_view question, const std::string& text) {
    if (question == "line") {
        return run(text) ? "true" : "false";
    }
    if (question == "live") {
        const auto lines_seen = to_number<std::uint64_t>(text);
        return lines_seen ? std::optional{live(*lines_seen)} : std::nullopt;
    }
    if (question == "inspect") {
        return server_.inspect(text);
    }
    if (question == "plan") {
        return floor_plan_of(server_.world().terrain);
    }
    return question == "footing" ? footing(text) : std::nullopt;
}

} // namespace troupe::server_stub
