#include "base/match.hpp"
#include "base/text.hpp"
#include "commands/command.hpp"
#include "plugin/inspect/topics.hpp"

namespace troupe::plugin {
namespace {

using namespace commands;

bool is_stalled(const routes::NpcState& state) {
    return match(
        state.stack.activity(routes::Level::top),
        [](const routes::Patrol& patrol) {
            return std::holds_alternative<routes::Patrol::Stalled>(patrol.phase);
        },
        [](const routes::Travel& travel) { return travel.stalled.has_value(); },
        [](const routes::Follow& follow) { return follow.stalls > 1; },
        [](const auto&) { return false; });
}

const char* state_of(const routes::NpcState& state) {
    if (!state.is_active()) {
        return "away";
    }
    if (is_stalled(state)) {
        return "stalled";
    }
    return state.presence == routes::Presence::distant ? "distant" : "present";
}

Json whole_position_json(Vector position) {
    return position_json({std::round(position.x), std::round(position.y), std::round(position.z)});
}

Json whereabouts_json(const routes::LiveCast& cast, NpcNumber npc) {
    const routes::NpcState& state = cast.state_of(npc);
    const bool there = state.has_reached_errand();
    Json json = object_of({{"number", number(npc)},
                           {"pos", whole_position_json(cast.position_of(npc))},
                           {"state", state_of(state)},
                           {"place", there ? std::string_view{state.errand()->place} : ""}});
    if (state.has_body() && !state.held_emote.empty()) {
        json["emote"] = state.held_emote;
    }
    if (const routes::Order* order = state.order()) {
        using Kind = routes::Order::Kind;
        constexpr std::array words{"goto", "surround", "face", "follow", "stop", "vanish"};
        json["order"] = words.at(static_cast<std::size_t>(order->kind));
        const bool has_own_place = order->kind == Kind::go || order->kind == Kind::surround;
        if (const auto goal = has_own_place ? order->goal : cast.position_of(order->figure)) {
            json["goal"] = whole_position_json(*goal);
        }
    }
    return json;
}

Json figures_json(const Stage& stage, std::size_t most) {
    const routes::LiveCast& cast = stage.live();
    Json figures = array_of(
        stage.scene().cast, [&](const auto& entry) { return whereabouts_json(cast, entry.first); },
        most);
    const std::uint32_t last =
        figures.empty() ? 0 : figures.back().at("number").get<std::uint32_t>();
    for (const routes::NpcState& state : cast.states) {
        if (state.has_body() && number(state.npc) > last) {
            figures.push_back(whereabouts_json(cast, state.npc));
        }
    }
    return figures;
}

Json players_json(const routes::Audience& audience) {
    return array_of(audience.players(), [&](const routes::Player& player) {
        const routes::Guest& guest = audience.guests().at(player.id);
        Json json = object_of({{"id", number(player.id)},
                               {"name", printable(guest.name, 64)},
                               {"pos", whole_position_json(player.placement.position)},
                               {"yaw", std::lround(player.placement.yaw)},
                               {"spectator", player.spectator}});
        if (guest.slot) {
            json["slot"] = *guest.slot;
        }
        return json;
    });
}

Json runs_json(const Stage& stage) {
    Json runs = Json::array();
    for (const stage::Runs::Run& run : stage.runs().all()) {
        if (!run.has_ended) {
            runs.push_back(object_of({{"script", run.occasion.script},
                                      {"step", std::max<std::size_t>(run.reached, 1)},
                                      {"paused", run.is_held}}));
        }
    }
    return runs;
}

Json firings_json(const Stage& stage) {
    Json firings = Json::array();
    for (const auto& [id, trigger] : stage.scene().town.triggers) {
        if (const std::uint64_t count = stage.triggers().firings_of(id); count > 0) {
            firings.push_back(object_of({{"trigger", number(id)},
                                         {"count", count},
                                         {"time", stage.triggers().last_firing_of(id).count()}}));
        }
    }
    return firings;
}

Json entry_json(const routes::Transcript::Entry& entry) {
    constexpr std::array kinds{"speech", "emote", "heard"};
    constexpr std::array manners{"say", "me", "shout", "whisper", "narrate"};
    return object_of({{"serial", entry.serial},
                      {"event", kinds.at(static_cast<std::size_t>(entry.kind))},
                      {"time", entry.time.count()},
                      {"npc", number(entry.npc)},
                      {"player", entry.player ? Json(number(*entry.player)) : Json()},
                      {"manner", manners.at(static_cast<std::size_t>(entry.manner))},
                      {"name", entry.name},
                      {"text", entry.text}});
}

} // namespace

Json revisions_json(const Stage& stage) {
    return object_of({{"map", stage.map()},
                      {"titles", stage.titles()},
                      {"revision", stage.revision()},
                      {"story_revision", stage.story_revision()}});
}

Json live_json(const Stage& stage, std::size_t most) {
    const Scene& scene = stage.scene();
    return object_of({{"revision", stage.revision()},
                      {"story_revision", stage.story_revision()},
                      {"time", stage.live().now.count()},
                      {"clock", object_of({{"on", scene.town.timekeeping.on},
                                           {"time", scene.story.clock.now().count()},
                                           {"speed", number_json(scene.town.timekeeping.speed)}})},
                      {"npcs", figures_json(stage, most)},
                      {"players", players_json(stage.live().audience)},
                      {"runs", runs_json(stage)},
                      {"firings", firings_json(stage)}});
}

Json talk_json(Stage& stage, std::uint64_t after) {
    Json entries = Json::array();
    for (const routes::Transcript::Entry& entry : stage.means().cast.transcript.read()) {
        if (entry.serial > after) {
            entries.push_back(entry_json(entry));
            entries.back()["map"] = stage.map();
        }
    }
    return entries;
}

} // namespace troupe::plugin
