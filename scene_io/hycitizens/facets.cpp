#include "scene_io/hycitizens/facets.hpp"

#include "commands/reply/times.hpp"
#include "commands/reply/values.hpp"
#include "scene_io/hycitizens/words.hpp"

namespace troupe::scene_io::hycitizens {
namespace {

using routes::Npc;
using routines::Destination;
using routines::Place;
using routines::Rule;

std::string duty_words(const routes::Duty& duty) {
    if (duty.route) {
        return fmt::format("route {}", number(*duty.route));
    }
    if (duty.leader) {
        return fmt::format("follow {} distance {}", number(*duty.leader), duty.follow_distance);
    }
    return duty.wander_radius > 0 ? fmt::format("wander {}", duty.wander_radius) : "idle";
}

std::string pace_words(Speed speed) {
    if (speed.gait == Gait::exact) {
        return fmt::to_string(speed.units_per_second);
    }
    return speed.gait == Gait::run ? "run" : "walk";
}

void copy_duty(const auto& from, auto& to) {
    to.duty = to.duty.with_activity_of(from.duty);
    if (from.duty.leader) {
        to.duty.follow_distance = from.duty.follow_distance;
    }
}

std::string time_words(const Rule& rule) {
    const auto& hours = rule.times.hours;
    return hours ? commands::hour_words(hours->from) + '-' + commands::hour_words(hours->to) : "";
}

/// Where it stood in another place means nothing in this one.
void copy_destination(const Rule& from, Rule& to) {
    to.absent = from.absent;
    to.destination.place = from.destination.place;
    to.destination.spot.clear();
    to.destination.look.position.reset();
}

} // namespace

std::span<const Facet<Npc>> npc_facets() {
    static const std::vector<Facet<Npc>> facets{
        {"name", [](const Npc& npc) { return npc.name; }, copy_member<&Npc::name>},
        {"position", [](const Npc& npc) { return position_words(npc.mark.position); },
         copy_member<&Npc::mark, &Placement::position>},
        {"yaw", [](const Npc& npc) { return fmt::to_string(npc.mark.yaw); },
         copy_member<&Npc::mark, &Placement::yaw>},
        {"speed", [](const Npc& npc) { return pace_words(npc.speed); }, copy_member<&Npc::speed>},
        {"activity", [](const Npc& npc) { return duty_words(npc.duty); }, copy_duty}};
    return facets;
}

std::span<const Facet<Place>> place_facets() {
    static const std::vector<Facet<Place>> facets{
        {"name", [](const Place& place) { return place.name; }, copy_member<&Place::name>},
        {"position", [](const Place& place) { return position_words(place.centre.position); },
         copy_member<&Place::centre, &Placement::position>},
        {"yaw", [](const Place& place) { return fmt::to_string(place.centre.yaw); },
         copy_member<&Place::centre, &Placement::yaw>}};
    return facets;
}

std::span<const Facet<Rule>> rule_facets() {
    static const std::vector<Facet<Rule>> facets{
        {"name", [](const Rule& rule) { return rule.name; }, copy_member<&Rule::name>},
        {"time", time_words, copy_member<&Rule::times, &routines::Times::hours>},
        {"priority", [](const Rule& rule) { return fmt::to_string(rule.priority); },
         copy_member<&Rule::priority>},
        {"setting enabled",
         [](const Rule& rule) { return std::string{rule.enabled ? "on" : "off"}; },
         copy_member<&Rule::enabled>},
        {"place", [](const Rule& rule) { return rule.absent ? "absent" : rule.destination.place; },
         copy_destination},
        {"activity", [](const Rule& rule) { return duty_words(rule.duty); }, copy_duty},
        {"radius", [](const Rule& rule) { return fmt::to_string(rule.radius); },
         copy_member<&Rule::radius>},
        {"speed", [](const Rule& rule) { return rule.speed ? pace_words(*rule.speed) : ""; },
         copy_member<&Rule::speed>},
        {"emote", [](const Rule& rule) { return rule.destination.look.emote; },
         copy_member<&Rule::destination, &Destination::look, &routines::Look::emote>}};
    return facets;
}

} // namespace troupe::scene_io::hycitizens
