#include "plugin/host.hpp"

#include "base/match.hpp"
#include "base/text.hpp"

#include <array>

namespace troupe::plugin {
namespace {

std::uint32_t flags_of(routes::Way way) {
    return (way.straight ? unsigned{TROUPE_WALK_STRAIGHT} : 0U) |
           (way.passing ? unsigned{TROUPE_WALK_PASSING} : 0U) |
           (way.jumping ? unsigned{TROUPE_WALK_JUMP} : 0U);
}

/// A host's text, which may be null and hold any bytes, made fit for a reply.
std::string fit_for_reply(const char* text, std::string_view otherwise = "") {
    return printable(text_of(text).empty() ? otherwise : text_of(text));
}

} // namespace

Host::Host(const troupe_host& table) : table_{table} {
    for_each_sized(table.emotes, table.emote_count, [&](const troupe_emote& emote) {
        if (!text_of(emote.name).empty()) {
            emotes_.emplace(lower_case(emote.name), emote.held);
        }
    });
}

void Host::deliver(const routes::Message& sent, const routes::Outbox& texts) const {
    using namespace routes::message;
    const troupe_body_id body{sent.body.index, sent.body.generation};
    const std::uint32_t npc = number(sent.npc);
    const auto look_of = [&](const auto& what) {
        return troupe_look{sizeof(troupe_look), npc, texts.text(what.name), texts.text(what.model)};
    };
    const auto report = [&](troupe_event event) {
        event.size = sizeof event;
        event.npc = npc;
        call(table_.event, &event);
    };
    match(
        sent.what,
        [&](const Spawn& spawn) {
            const troupe_look look = look_of(spawn);
            call(table_.spawn, body, &look, to_host(spawn.placement.position),
                 normal_yaw(spawn.placement.yaw));
        },
        [&](const Despawn&) { call(table_.despawn, body); },
        [&](const Dress& dress) {
            const troupe_look look = look_of(dress);
            call(table_.dress, body, &look);
        },
        [&](const Place& place) {
            call(table_.place, body, to_host(place.placement.position),
                 normal_yaw(place.placement.yaw));
        },
        [&](const Walk& walk) {
            const troupe_walk told{sizeof told,
                                   walk.serial,
                                   static_cast<std::uint32_t>(walk.speed.gait),
                                   walk.speed.units_per_second,
                                   to_host(walk.goal),
                                   flags_of(walk.way)};
            call(table_.walk, body, &told);
        },
        [&](const Stop&) { call(table_.stop, body); },
        [&](const Face& face) { call(table_.face, body, normal_yaw(face.yaw)); },
        [&](const Emote& emote) { call(table_.emote, body, texts.text(emote.name), emote.hold); },
        [&](const EndEmote& end) { call(table_.end_emote, body, texts.text(end.name)); },
        [&](const Speak& speak) {
            const troupe_speech speech{
                sizeof speech,          number(speak.to),       npc,
                texts.text(speak.name), texts.text(speak.text), number(speak.manner)};
            call(table_.speak, &speech);
        },
        [&](const ShowTalking& talking) {
            call(table_.show_talking, body, static_cast<std::uint32_t>(talking.time.count()));
        },
        [&](const Sound& sound) {
            const troupe_vector position = to_host(sound.position.value_or(Vector{}));
            call(table_.play_sound, texts.text(sound.name), sound.position ? &position : nullptr);
        },
        [&](const Fire& fire) { call(table_.fire, texts.text(fire.target)); },
        [&](const Possess& possess) { call(table_.possess, number(possess.player), body); },
        [&](const EndPossession& end) { call(table_.end_possession, number(end.player)); },
        [&](const Arrive& arrive) {
            report({.kind = TROUPE_EVENT_ARRIVE,
                    .route = number(arrive.route),
                    .waypoint = arrive.waypoint,
                    .reason = "",
                    .place = ""});
        },
        [&](const Reach& reach) {
            report({.kind = TROUPE_EVENT_ARRIVE, .reason = "", .place = texts.text(reach.place)});
        },
        [&](const Stall& stall) {
            report({.kind = TROUPE_EVENT_STALL,
                    .route = number(stall.route),
                    .waypoint = stall.waypoint,
                    .reason = describe(stall.reason),
                    .place = stall.place ? texts.text(*stall.place) : ""});
        },
        [](Nothing) {});
}

void Host::reply(routes::PlayerId to, Reply::Kind kind, const std::string& text) const {
    call(table_.reply, number(to), static_cast<std::uint32_t>(kind), text.c_str());
}

double Host::free_fraction(Vector from, Vector to) const {
    double fraction = 1;
    const bool answered = ask(table_.trace, to_host(from), to_host(to), &fraction) == TROUPE_YES;
    return answered && fraction >= 0 && fraction < 1 ? fraction : 1;
}

routes::Measure Host::drop_at(Vector position) const {
    return measure(table_.floor, to_host(position));
}

routes::Measure Host::path_between(Vector from, Vector to) const {
    return measure(table_.path_length, to_host(from), to_host(to));
}

std::string Host::obstacle_between(Vector from, Vector to) const {
    return fit_for_reply(table_.obstacle != nullptr
                             ? table_.obstacle(table_.context, to_host(from), to_host(to))
                             : nullptr);
}

bool Host::can_see(Vector from, Vector to) const {
    return ask(table_.sight, to_host(from), to_host(to)) != TROUPE_NO;
}

routes::Aimed Host::aim_of(const routes::Player& player) const {
    using Answer = routes::Measure::Answer;
    const troupe_player from = to_host(player);
    troupe_vector position{};
    const std::uint32_t answer = ask(table_.aim, &from, &position);
    if (answer == TROUPE_YES && std::isfinite(length(from_host(position)))) {
        return {Answer::yes, from_host(position)};
    }
    return {answer == TROUPE_NO ? Answer::no : Answer::unknown};
}

double Host::units_per_second(Speed speed) const {
    if (speed.gait == Gait::walk) {
        return table_.walking_speed > 0 ? table_.walking_speed : 150;
    }
    if (speed.gait == Gait::run) {
        return table_.running_speed > 0 ? table_.running_speed : 300;
    }
    return speed.units_per_second;
}

void Host::show_markers(stage::Markers::View view,
                        std::span<const routes::Waypoint> waypoints) const {
    std::vector<troupe_vector> positions;
    for (const routes::Waypoint& waypoint : waypoints) {
        positions.push_back(to_host(waypoint.position));
    }
    call(table_.show_markers, number(view.second), number(view.first), positions.data(),
         positions.size());
}

std::optional<std::size_t> Host::body_limit() const {
    std::uint32_t limit = 0;
    return ask(table_.body_limit, &limit) == TROUPE_YES ? std::optional{limit} : std::nullopt;
}

std::string Host::why_no_bodies() const {
    std::array<char, 1024> text{};
    const bool answered = ask(table_.why_no_bodies, text.data(), text.size() - 1) == TROUPE_YES;
    return answered ? fit_for_reply(text.data()) : "";
}

std::string Host::refusal(std::string_view unexplained, auto* query, auto... arguments) const {
    std::array<char, 1024> text{};
    const bool agrees = ask(query, arguments..., text.data(), text.size() - 1) == TROUPE_YES;
    return agrees ? "" : fit_for_reply(text.data(), unexplained);
}

std::string Host::objection(decltype(troupe_host::can_fire) query, const std::string& name) const {
    return query != nullptr ? refusal("This game cannot do that now", query, name.c_str()) : "";
}

std::string Host::why_no_sound(const std::string& name) const {
    return table_.play_sound == nullptr ? "This game cannot play sounds for Troupe"
                                        : objection(table_.can_play_sound, name);
}

std::string Host::why_no_firing(const std::string& target) const {
    return table_.fire == nullptr ? "This game cannot let Troupe use the map's entities"
                                  : objection(table_.can_fire, target);
}

std::string Host::why_no_possession(const routes::Player& player) const {
    const troupe_player from = to_host(player);
    return refusal("This game cannot let you possess an NPC",
                   table_.possess != nullptr ? table_.can_possess : nullptr, &from);
}

std::string Host::why_no_hurt() const {
    return refusal("This game cannot tell Troupe when an NPC is struck", table_.reports_hurt);
}

void Host::show_menu(routes::PlayerId to, const stage::Menu* menu, const routes::Cast& cast) const {
    troupe_menu shown{.size = sizeof shown, .to = number(to), .name = "", .first = 1};
    std::vector<const char*> labels;
    if (menu != nullptr && cast.contains(menu->npc)) {
        for (const routines::Exchange& entry : menu->shown()) {
            labels.push_back(entry.label.c_str());
        }
        shown.name = cast.at(menu->npc).name.c_str();
        shown.first += static_cast<std::uint32_t>(menu->first);
        shown.more = menu->has_more();
    }
    shown.entries = labels.data();
    shown.entry_count = labels.size();
    call(table_.show_menu, &shown);
}

bool Host::lacks_model(const std::string& model) const {
    return ask(table_.has_model, model.c_str()) == TROUPE_NO;
}

} // namespace troupe::plugin
