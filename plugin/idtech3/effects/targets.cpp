#include "plugin/idtech3/effects/targets.hpp"

#include "plugin/idtech3/engine/text.hpp"
#include "plugin/idtech3/game/game_script.hpp"

#include <utility>

namespace troupe::idtech3 {
namespace {

/// These have a name only so that others can aim or lead there.
constexpr std::string_view landmarks =
    "info_notnull info_null light misc_portal_camera misc_teleporter_dest path_corner ref_tag "
    "target_location target_position";

/// A few of them, which is how an admin learns a map's names.
std::string some_of(const std::set<std::string>& names) {
    constexpr std::size_t longest = 120;
    std::string list;
    for (const std::string& name : names) {
        if (list.size() + name.size() > longest) {
            return list + (list.empty() ? "others" : " and more");
        }
        list += (list.empty() ? "" : ", ") + without_colours(from_engine(name));
    }
    return list;
}

} // namespace

Targets::Targets(Game& game, int time) : game_{game} {
    if (!game.spec().npcs) {
        Timers& timers = timers_.emplace(game, time);
        game.entity_feed().append([this, &timers] { return timers.next_entity(names()); });
    }
}

std::set<std::string> Targets::names() const {
    std::set<std::string> names;
    const auto add = [&](std::string_view kind, std::string_view name) {
        // Troupe's own spawners and bodies are not the map's.
        if (!name.empty() && !is_listed(kind, landmarks) && !name.starts_with("troupe_")) {
            names.insert(lower_case(name));
        }
    };
    // Some mods hide the map's relays and the like from the engine, and some add entities.
    for (const auto& [kind, name] : game_.entity_feed().named()) {
        add(kind, name);
    }
    if (const auto& npcs = game_.spec().npcs) {
        for (int number = game_.spec().slots; number < game_.entities_used(); ++number) {
            const char* kind = game_.entity(number).get(npcs->entity.kind);
            const char* name = game_.entity(number).get(npcs->entity.name);
            if (kind != nullptr && name != nullptr) {
                add(kind, name);
            }
        }
    }
    return names;
}

std::optional<Fault> Targets::fault() const {
    constexpr const char* remedy = "Use the map's own buttons";
    if (!timers_ && game_.script_buffer() == nullptr) {
        return Fault{"The mod takes no script commands", remedy};
    }
    if (timers_ && !timers_->are_proven() && !names().empty()) {
        return Fault{"Troupe could not add a timer to this map and prove how the mod runs it",
                     remedy};
    }
    return std::nullopt;
}

std::string Targets::refusal_of(std::string_view name) const {
    if (const auto found = fault()) {
        return found->text();
    }
    const std::set<std::string> known = names();
    if (known.empty()) {
        return "This map has nothing that can be fired";
    }
    if (!known.contains(lower_case(name))) {
        return "This map has nothing of that name to fire. It has " + some_of(known);
    }
    return !timers_ || timers_->has(lower_case(name))
               ? ""
               : "This map has so many entities that none was left to fire that name with";
}

void Targets::before_frame(Roster& roster, int now) {
    // What is fired may print on every screen.
    if (waiting_.empty() || !roster.can_take_news(now)) {
        return;
    }
    roster.charge_news(now);
    firing_ = std::exchange(waiting_, {});
    for (const std::string& name : firing_) {
        if (timers_) {
            timers_->start(name);
        } else if (game_.script_buffer() != nullptr) {
            game_script::use(game_, name);
        }
    }
}

void Targets::after_frame() {
    for (const std::string& name : std::exchange(firing_, {})) {
        if (timers_) {
            timers_->stop(name);
        }
    }
}

} // namespace troupe::idtech3
