// An NPC's schedule, as places, rules and a fallback.
#include "base/text.hpp"
#include "commands/nouns/routine.hpp"
#include "commands/reply/times.hpp"
#include "commands/reply/values.hpp"
#include "scene_io/hycitizens/facets.hpp"
#include "scene_io/hycitizens/parts.hpp"

#include <fmt/ranges.h>

namespace troupe::scene_io::hycitizens {
namespace {

using namespace commands;
using routines::Routine;
using routines::Rule;

std::string name_words(const std::string& name) {
    return name.empty() ? "" : " name " + quoted_for_file(name);
}

std::string hour_of(const Node& hour, double otherwise) {
    const double milliseconds = std::clamp(hour.number(otherwise), 0.0, 24.0) * 3600e3;
    return hour_words(routines::GameTime{std::llround(milliseconds)});
}

class ScheduleReader {
public:
    ScheduleReader(Import& import, NpcNumber npc, std::string owner)
        : import_{import}, workshop_{import.workshop}, npc_{npc}, owner_{std::move(owner)},
          is_new_{!workshop_.stage().scene().cast.contains(npc)}, label_{workshop_.label_of(npc)} {}

    void read(const Node& schedule) && {
        for (const Node& location : schedule["locations"].items()) {
            read_location(location);
        }
        const std::vector<Node> entries = schedule["entries"].items();
        for (const Node& entry : entries) {
            makers_.emplace(remembered_rule(entry["id"].text()), entry["id"].text());
        }
        for (const Node& entry : entries) {
            read_entry(entry);
        }
        reconcile_order();
        const bool has_fallback = read_fallback(schedule);
        // HyCitizens gives every citizen a schedule, which is off until it is used. That must not
        // switch off the rules that admins add.
        const Node enabled = schedule["enabled"];
        if (import_.is_data_file ? has_fallback || !entries.empty() : enabled.exists()) {
            switch_routine(schedule, enabled.flag(false));
        }
    }

private:
    /// From the id, unless that is a UUID or missing.
    [[nodiscard]] std::string key_of(const Node& item, std::string_view otherwise) const {
        const std::string id = item["id"].text();
        const std::string name = item["name"].text();
        return key_from(import_.is_data_file || id.empty() ? name : id, otherwise);
    }

    [[nodiscard]] std::string location_item(const std::string& id) const {
        return fmt::format("{} location {}", owner_, id);
    }

    /// The place that an earlier import made of it, or "".
    [[nodiscard]] std::string remembered_place(const std::string& item) const {
        const std::string key = import_.memory.key_of(item, place_key);
        return workshop_.stage().scene().town.places.contains(key) ? key : "";
    }

    /// Whether the stage's place is this location, though no import remembers that.
    [[nodiscard]] bool is_same_place(const std::string& key, const Node& location) const {
        const routines::Place& place = workshop_.scene().town.places.at(key);
        const bool is_anothers = import_.memory.is_claimed(place_key, key);
        if (place.centre.position == position_of(location["position"])) {
            return true;
        }
        const auto& guests = routines::record_in(import_.guests, key);
        return !place.name.empty() && place.name == location["name"].text() &&
               (guests.empty() ? !is_anothers : guests.size() == 1 && guests.contains(npc_));
    }

    void read_location(const Node& location) {
        const auto& places = workshop_.scene().town.places;
        const std::string id = location["id"].text();
        const std::string name = location["name"].text();
        Item item{location_item(id.empty() ? location.path() + ' ' + name : id)};
        std::string key = remembered_place(item.id);
        if (key.empty() || import_.places.contains(key)) {
            key = import_.place_suffixes.first_fitting(
                key_of(location, "place"), [&](const std::string& each) {
                    return !import_.places.contains(each) &&
                           (!places.contains(each) || is_same_place(each, location));
                });
        }
        item.label = "Place " + mark(key);
        const auto standing = places.contains(key) ? std::optional{places.at(key)} : std::nullopt;
        import_.reconciler.note_presence(item, standing.has_value());
        import_.memory.claim(item.id, place_key, key, !standing);
        workshop_.note_world(location["worldUUID"]);
        workshop_.run(location, fmt::format("place {} {} {}{}", key, at_words(location["position"]),
                                            yaw_words(location["rotation"]), name_words(name)));
        routines::Place said = places.at(key);
        said.name = name;
        workshop_.put<kinds::Places>(
            key, import_.reconciler.merged(item, standing, said, place_facets()));
        import_.places.insert(key);
        // One without an id must not become the place of all that name none.
        if (!id.empty() && !places_.emplace(id, key).second) {
            location["id"].refuse("Another location has the same id");
        }
        if (const auto [alike, is_first] = alike_places_.emplace(lower_case(id), key); !is_first) {
            alike->second.clear();
        }
    }

    /// The key of the place, or "". Letter case counts only between ids that differ in nothing
    /// else.
    [[nodiscard]] std::string find_location(const std::string& id) const {
        if (id.empty() || places_.contains(id)) {
            return routines::record_in(places_, id);
        }
        if (const std::string* alike = routines::find_in(alike_places_, lower_case(id))) {
            return *alike;
        }
        if (import_.is_data_file) {
            return "";
        }
        // The locations may have come in a block of their own.
        const std::string earlier = remembered_place(location_item(id));
        const std::string key = earlier.empty() ? key_from(id, "place") : earlier;
        return workshop_.scene().town.places.contains(key) ? key : "";
    }

    std::string place_for(const Node& id, std::string_view sequel) {
        std::string key = find_location(id.text());
        if (key.empty() && !sequel.empty()) {
            workshop_.note_loss(
                id, fmt::format("There is no location {}, so {}", quote(id.text()), sequel));
        }
        return key;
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
            const auto leader = import_.leader_for(followed, npc_);
            return leader ? fmt::format(" follow {} distance {}", number(*leader), distance) : "";
        }
        if (!type.empty() && type != "idle") {
            workshop_.note_loss(entry["activityType"],
                                fmt::format("{} is unknown, so it idles", quote(type)));
        }
        return "";
    }

    std::string manner_words(const Node& entry) {
        const std::string animation = entry["arrivalAnimationName"].text();
        if (const Node slot = entry["arrivalAnimationSlot"]; slot.number(0) != 0) {
            workshop_.note_loss(slot, "Emotes have no animation slot");
        }
        return fmt::format(" radius {} speed {}{}", units_of(entry["arrivalRadius"], 1.5, 0.25),
                           import_.speed_words(entry["travelSpeed"], 10),
                           animation.empty() ? "" : " emote " + key_from(animation, "emote"));
    }

    [[nodiscard]] const Routine& routine() const {
        return routines::record_in(workshop_.scene().town.routines, npc_);
    }

    /// `command` adds the rule as the file has it.
    void store_rule(const Node& entry, const Item& item, const std::string& id,
                    const std::string& command) {
        const Rule* found = routine().rule_named(id);
        import_.reconciler.note_presence(item, found != nullptr);
        import_.memory.note(item.id, "id", id);
        order_.push_back(id);
        if (found == nullptr) {
            workshop_.run(entry, command);
            import_.reconciler.merged<Rule>(item, {}, routine().rules.back(), rule_facets());
            return;
        }
        standing_order_.push_back(id);
        Routine whole = routine();
        Rule& rule = *std::ranges::find(whole.rules, id, &Rule::id);
        workshop_.put<kinds::Routines>(npc_, {});
        workshop_.run(entry, command);
        const Rule said = routine().rules.back();
        rule = import_.reconciler.merged<Rule>(item, rule, said, rule_facets());
        // Half the admin's and half the file's, it may be no rule at all.
        const bool has_goal = !rule.destination.place.empty() || rule.destination.look.position ||
                              rule.duty.route || rule.duty.leader;
        if (rule.absent ? !rule.duty.is_idle() : !has_goal) {
            rule.absent = false;
            rule.destination = said.destination;
            rule.duty = said.duty;
            workshop_.note_loss(entry, "It does not fit the admin's change, so the rule has the "
                                       "file's place and activity");
        }
        workshop_.put<kinds::Routines>(npc_, std::move(whole));
    }

    /// The order of rules decides between equal priorities.
    void reconcile_order() {
        if (order_.empty()) {
            return;
        }
        Routine whole = routine();
        std::vector<Rule*> slots;
        std::vector<std::string_view> on_stage;
        for (Rule& rule : whole.rules) {
            if (std::ranges::count(order_, rule.id) > 0) {
                slots.push_back(&rule);
            }
            if (std::ranges::count(standing_order_, rule.id) > 0) {
                on_stage.emplace_back(rule.id);
            }
        }
        const auto standing = std::ranges::equal(on_stage, standing_order_)
                                  ? std::nullopt
                                  : std::optional{fmt::format("{}", fmt::join(on_stage, ", "))};
        if (import_.reconciler.takes({owner_, label_}, "order of rules", standing,
                                     fmt::format("{}", fmt::join(order_, ", ")))) {
            for (std::size_t index = 0; index < slots.size(); ++index) {
                *slots[index] = *routine().rule_named(order_[index]);
            }
            workshop_.put<kinds::Routines>(npc_, std::move(whole));
        }
    }

    [[nodiscard]] std::string remembered_rule(const std::string& entry) const {
        return import_.memory.value(fmt::format("{} entry {}", owner_, entry), "id");
    }

    /// Whether an earlier import made that rule of another entry, which this file has too.
    [[nodiscard]] bool is_another_entrys(const std::string& id, const std::string& entry) const {
        const std::string* maker = routines::find_in(makers_, id);
        return maker != nullptr && *maker != entry && routine().rule_named(id) != nullptr;
    }

    void read_entry(const Node& entry) {
        const std::string written = entry["id"].text();
        // It keeps its rule when its name changes, or its place among namesakes.
        std::string id = remembered_rule(written);
        if (id.empty() || routine().rule_named(id) == nullptr || !ids_.insert(id).second) {
            id = rule_suffixes_.first_fitting(key_of(entry, "entry"), [&](const std::string& each) {
                return !is_another_entrys(each, written) && ids_.insert(each).second;
            });
        }
        const bool is_named = !written.empty() && entries_.insert(written).second;
        const Item item{
            fmt::format("{} {} {}", owner_, is_named ? "entry" : "rule", is_named ? written : id),
            fmt::format("Rule {} of {}", mark(id), label_)};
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
            store_rule(entry, item, id, command);
            ++import_.rules;
        }
    }

    /// Whether it is other than the base behaviour.
    bool read_fallback(const Node& schedule) {
        const Node mode = schedule["fallbackMode"];
        const Node location = schedule["defaultLocationId"];
        if (!mode.exists() && !location.exists()) {
            return false;
        }
        const std::string kind = lower_case(mode.text());
        const bool holds = kind == "hold_last_schedule_state";
        const bool idles = kind == "go_to_default_location_idle";
        // HyCitizens keeps the location in every mode, and goes there in one.
        const bool needs_place =
            idles || (!holds && !import_.is_data_file && !location.text().empty());
        const std::string place =
            needs_place ? place_for(location, "the fallback is its base behaviour") : "";
        if (!holds && !idles && !kind.empty() && kind != "use_base_behavior") {
            workshop_.note_loss(
                mode,
                fmt::format("{} is unknown, so the fallback is its base behaviour", quote(kind)));
        }
        const std::string base = place.empty() ? "base" : (idles ? "place " : "base via ") + place;
        const std::string said = holds ? "hold" : base;
        const std::string standing = words_of(routine().fallback_of(routine().default_profile));
        if (takes("fallback", standing, said, standing == "base") && standing != said) {
            workshop_.run(mode, fmt::format("fallback {} {}", number(npc_), said));
        }
        return said != "base";
    }

    void switch_routine(const Node& schedule, bool on) {
        const bool is_on = workshop_.scene().cast.at(npc_).follows_routine;
        if (takes("setting routine", is_on ? "on" : "off", on ? "on" : "off", is_on)) {
            workshop_.run(schedule,
                          fmt::format("edit {} routine {}", number(npc_), on ? "on" : "off"));
        }
    }

    bool takes(const std::string& field, const std::string& standing, const std::string& said,
               bool is_plain) {
        return import_.reconciler.takes({owner_, label_}, field,
                                        is_new_ ? std::nullopt : std::optional{standing}, said,
                                        is_plain);
    }

    using Keys = routines::Table<std::string, std::string>;

    Import& import_;
    Workshop& workshop_;
    NpcNumber npc_;
    std::string owner_;
    bool is_new_;
    std::string label_;
    Keys places_;       ///< Their keys, by their ids in the file.
    Keys alike_places_; ///< The same by lower case, with "" where that leaves a doubt.
    Keys makers_;       ///< The entries' ids in the file, by the ids of their earlier rules.
    Suffixes rule_suffixes_;
    std::set<std::string> ids_;
    std::set<std::string> entries_;
    std::vector<std::string> order_;          ///< The rules' ids, as the file has them.
    std::vector<std::string> standing_order_; ///< Those of them that the stage had.
};

} // namespace

bool is_schedule(const Node& block) {
    return std::ranges::any_of(
        std::array{"locations", "entries", "fallbackMode", "defaultLocationId"},
        [&](const char* key) { return block[key].exists(); });
}

void import_schedule(Import& import, NpcNumber npc, const std::string& owner,
                     const Node& schedule) {
    ScheduleReader{import, npc, owner}.read(schedule);
}

} // namespace troupe::scene_io::hycitizens
