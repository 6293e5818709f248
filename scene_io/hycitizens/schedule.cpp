#include "scene_io/hycitizens/schedule.hpp"

#include "base/text.hpp"
#include "commands/reply/times.hpp"
#include "commands/reply/values.hpp"

namespace troupe::scene_io::hycitizens {
namespace {

using namespace commands;

std::string name_words(const std::string& name) {
    return name.empty() ? "" : " name " + quoted_for_file(name);
}

std::string hour_of(const Node& hour, double otherwise) {
    const double milliseconds = std::clamp(hour.number(otherwise), 0.0, 24.0) * 3600e3;
    return hour_words(routines::GameTime{std::llround(milliseconds)});
}

double units_of(const Node& blocks, double otherwise, double least) {
    return std::round(std::max(blocks.number(otherwise), least) * units_per_block);
}

class ScheduleReader {
public:
    ScheduleReader(Import& import, NpcNumber npc)
        : import_{import}, workshop_{import.workshop}, npc_{npc} {}

    void read(const Node& schedule) && {
        for (const Node& location : schedule["locations"].items()) {
            read_location(location);
        }
        for (const Node& entry : schedule["entries"].items()) {
            read_entry(entry);
        }
        read_fallback(schedule);
        workshop_.run(schedule, fmt::format("edit {} routine {}", number(npc_),
                                            schedule["enabled"].flag(true) ? "on" : "off"));
    }

private:
    /// From the id, unless that is a UUID or missing.
    [[nodiscard]] std::string key_of(const Node& item, std::string_view otherwise) const {
        const std::string id = item["id"].text();
        const std::string name = item["name"].text();
        return key_from(import_.is_data_file || id.empty() ? name : id, otherwise);
    }

    /// Whether the stage's place came from this location, so that an import may write over it.
    [[nodiscard]] bool is_earlier_import(const std::string& key, const Node& location) const {
        const routines::Place& place = workshop_.scene().town.places.at(key);
        const auto is_imported = [&](NpcNumber npc) { return import_.npcs.contains(npc); };
        return place.centre.position == position_of(location["position"]) ||
               (!place.name.empty() && place.name == location["name"].text() &&
                std::ranges::all_of(workshop_.stage().scene().npcs_naming(key), is_imported));
    }

    void read_location(const Node& location) {
        const std::string key =
            first_fitting(key_of(location, "place"), [&](const std::string& each) {
                return !import_.places.contains(each) &&
                       (!workshop_.scene().town.places.contains(each) ||
                        is_earlier_import(each, location));
            });
        workshop_.note_world(location["worldUUID"]);
        workshop_.run(location, fmt::format("place {} {} {}{}", key, at_words(location["position"]),
                                            yaw_words(location["rotation"]),
                                            name_words(location["name"].text())));
        import_.places.insert(key);
        // One without an id must not become the place of all that name none.
        if (const Node id = location["id"];
            !id.text().empty() && !places_.emplace(id.text(), key).second) {
            id.refuse("Another location has the same id");
        }
    }

    /// Letter case counts only between ids that differ in nothing else.
    [[nodiscard]] auto find_location(const std::string& id) const {
        const auto is_alike = [&](const auto& each) {
            return lower_case(each.first) == lower_case(id);
        };
        const auto exact = places_.find(id);
        return exact == places_.end() && std::ranges::count_if(places_, is_alike) == 1
                   ? std::ranges::find_if(places_, is_alike)
                   : exact;
    }

    /// The key of the place, or "".
    std::string place_for(const Node& id, std::string_view sequel) {
        const auto found = find_location(id.text());
        if (found == places_.end() && !sequel.empty()) {
            workshop_.note_loss(
                id, fmt::format("There is no location {}, so {}", quote(id.text()), sequel));
        }
        return found != places_.end() ? found->second : "";
    }

    std::optional<NpcNumber> leader_for(const Node& id) {
        const auto known = import_.citizens.find(id.text());
        const auto leader = known != import_.citizens.end()
                                ? known->second
                                : workshop_.scene().cast.with_key(lower_case(id.text()));
        if (!leader || leader == npc_) {
            workshop_.note_loss(
                id, fmt::format("There is no other citizen {} to follow", quote(id.text())));
            return std::nullopt;
        }
        return leader;
    }

    /// Each option is read whatever the activity, since HyCitizens writes them all.
    std::string activity_words(const Node& entry) {
        const std::string type = lower_case(entry["activityType"].text());
        const double radius = units_of(entry["wanderRadius"], 5, 1);
        const double distance = units_of(entry["followDistance"], 2, 0.1);
        const Node path = entry["patrolPathName"];
        const Node followed = entry["followCitizenId"];
        if (type == "wander") {
            return fmt::format(" wander {}", radius);
        }
        if (type == "patrol") {
            const auto route = import_.route_for(path);
            return route ? fmt::format(" patrol {}", number(*route)) : "";
        }
        if (type == "follow_citizen") {
            const auto leader = leader_for(followed);
            return leader ? fmt::format(" follow {} distance {}", number(*leader), distance) : "";
        }
        if (!type.empty() && type != "idle") {
            workshop_.note_loss(entry["activityType"],
                                fmt::format("{} is unknown, so it idles", quote(type)));
        }
        return "";
    }

    std::string manner_words(const Node& entry) {
        constexpr double a_walk = 10;
        const double pace = std::max(entry["travelSpeed"].number(a_walk), 1.0) / a_walk;
        const double walking = workshop_.stage().limits().world.units_per_second({});
        const std::string animation = entry["arrivalAnimationName"].text();
        if (const Node slot = entry["arrivalAnimationSlot"]; slot.number(0) != 0) {
            workshop_.note_loss(slot, "Emotes have no animation slot");
        }
        return fmt::format(" radius {} speed {}{}", units_of(entry["arrivalRadius"], 1.5, 0.25),
                           pace == 1 ? "walk" : words_of(std::round(pace * walking * 100) / 100),
                           animation.empty() ? "" : " emote " + key_from(animation, "emote"));
    }

    void forget_rule(const std::string& id) {
        routines::Routine routine = routines::record_in(workshop_.scene().town.routines, npc_);
        std::erase_if(routine.rules, [&](const routines::Rule& rule) { return rule.id == id; });
        workshop_.put<kinds::Routines>(npc_, std::move(routine));
    }

    void read_entry(const Node& entry) {
        const std::string id = first_fitting(key_of(entry, "entry"), [&](const std::string& each) {
            return ids_.insert(each).second;
        });
        const std::string activity = activity_words(entry);
        const bool roams = activity.starts_with(" patrol") || activity.starts_with(" follow");
        const Node location = entry["locationId"];
        const std::string place =
            place_for(location, !roams                    ? "the entry was left out"
                                : location.text().empty() ? ""
                                                          : "it goes nowhere first");
        const std::string command =
            fmt::format("rule {} add id {}{} time {}-{} priority {} enabled {}{}{}{}", number(npc_),
                        id, name_words(entry["name"].text()), hour_of(entry["startTime24"], 8),
                        hour_of(entry["endTime24"], import_.is_data_file ? 12 : 17),
                        entry["priority"].number(0), entry["enabled"].flag(true) ? "on" : "off",
                        place.empty() ? "" : " place " + place, activity, manner_words(entry));
        if (roams || !place.empty()) {
            forget_rule(id);
            workshop_.run(entry, command);
            ++import_.rules;
        }
    }

    void read_fallback(const Node& schedule) {
        const Node mode = schedule["fallbackMode"];
        const Node location = schedule["defaultLocationId"];
        const std::string kind = lower_case(mode.text());
        const bool holds = kind == "hold_last_schedule_state";
        const bool idles = kind == "go_to_default_location_idle";
        const bool needs_place = idles || (!holds && !location.text().empty());
        const std::string place =
            place_for(location, needs_place ? "the fallback is its base behaviour" : "");
        if (!holds && !idles && !kind.empty() && kind != "use_base_behavior") {
            workshop_.note_loss(
                mode,
                fmt::format("{} is unknown, so the fallback is its base behaviour", quote(kind)));
        }
        const std::string base = place.empty() ? "base" : (idles ? "place " : "base via ") + place;
        workshop_.run(mode, fmt::format("fallback {} {}", number(npc_), holds ? "hold" : base));
    }

    Import& import_;
    Workshop& workshop_;
    NpcNumber npc_;
    std::map<std::string, std::string> places_; ///< Their keys, by their ids in the file.
    std::set<std::string> ids_;
};

} // namespace

std::optional<routes::RouteId> Import::route_for(const Node& name) const {
    const auto known = paths.find(name.text());
    const auto route = known != paths.end()
                           ? known->second
                           : workshop.scene().route_named(key_from(name.text(), "path"));
    if (!route) {
        workshop.note_loss(
            name, fmt::format("There is no path or route {} to patrol", quote(name.text())));
    }
    return route;
}

void import_schedule(Import& import, NpcNumber npc, const Node& schedule) {
    ScheduleReader{import, npc}.read(schedule);
}

} // namespace troupe::scene_io::hycitizens
