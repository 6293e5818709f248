#include "plugin/idtech3/bodies/entities/entity_puppeteer.hpp"

#include <algorithm>
#include <utility>

namespace troupe::idtech3 {
namespace {

/// A client is sent at most 256 entities at once, and the game's own must be among them.
constexpr int most_puppets = 128;

} // namespace

EntityPuppeteer::EntityPuppeteer(Scenery scenery, Wardrobe wardrobe, const NpcProof& proof)
    : Puppeteer{scenery}, proof_{proof}, wardrobe_{std::move(wardrobe)},
      spawner_{scenery.game, scenery.mod, proof},
      most_bodies_{std::clamp(spawner_.room(), 1, most_puppets)}, room_{most_bodies_} {}

std::vector<Loss> EntityPuppeteer::losses() const {
    std::vector<Loss> losses = losses_of(proof_.abilities, scenery().game.dialect());
    if (!proof_.in_use) {
        losses.push_back({"Spawning without end",
                          {"Troupe cannot tell where the mod marks an entity as in use",
                           "If NPCs stop appearing after hours, start the map again"}});
    }
    if (!proof_.side && scenery().game.has_objectives()) {
        losses.push_back({"Keeping NPCs out of the teams",
                          {"Troupe cannot tell where the mod keeps an NPC's team",
                           "Use types that have no enemyTeam"}});
    }
    return losses;
}

void EntityPuppeteer::show_emotes() const {
    for (const EntityPuppet& puppet : puppets_) {
        puppet.show_emote();
    }
}

void EntityPuppeteer::frame(Tick tick) {
    constexpr int frames_between_counts = 20;
    frames_ = (frames_ + 1) % frames_between_counts;
    spawner_.begin_frame(tick.time);
    for (EntityPuppet& puppet : puppets_) {
        spawner_.forget_freed_goal(puppet.entities());
    }
    if (std::exchange(newest_is_raw_, false)) {
        take_over_newest(tick.time);
    }
    release_unwanted(tick.time);
    if (frames_ == 0) {
        room_ = std::clamp(static_cast<int>(puppets_.size()) +
                               (spawner_.is_exhausted() ? 0 : spawner_.room()),
                           0, most_bodies_);
    }
    if (scenery().roster.can_take_news(tick.time)) {
        remove_one_unused(tick.time);
    }
    bring_on_waiting(tick);
    scenery().game.count_figures();
    const bool vulnerable = are_vulnerable();
    for (EntityPuppet& puppet : puppets_) {
        move(puppet, vulnerable, tick);
    }
}

void EntityPuppeteer::take_over_newest(int time) {
    EntityPuppet& puppet = puppets_.back();
    if (puppet.is_lost() || puppet.is_dead()) {
        // The mod or an admin may kill any NPC, which is no fault of the type.
        if (Body* body = next_waiting()) {
            body->report.status = TROUPE_BODY_DEAD;
        }
        remove(std::prev(puppets_.end()), time);
    } else if (!puppet.take_over(time)) {
        announce("The game did not let Troupe steer an NPC of the type " + puppet.type());
        wardrobe_.discard(puppet.type());
        remove(std::prev(puppets_.end()), time);
    }
}

std::string EntityPuppeteer::type_for(const Body& body) {
    Wardrobe::Choice choice = wardrobe_.choose(body.look.model);
    if (!choice.refusal.empty()) {
        announce(choice.refusal);
    }
    return std::move(choice.type);
}

void EntityPuppeteer::release_unwanted(int time) {
    for (auto next = puppets_.begin(); next != puppets_.end();) {
        const auto puppet = next++;
        Body* body = puppet->body_among(scenery().bodies);
        if (puppet->is_lost()) {
            if (body != nullptr && !body->is_gone()) {
                body->report.status = TROUPE_BODY_LOST;
            }
            remove(puppet, time);
        } else if (body == nullptr && !puppet->is_unused()) {
            puppet->put_away(time);
        } else if (body != nullptr && !body->is_gone() && std::exchange(body->redressed, false) &&
                   type_for(*body) != puppet->type()) {
            // An entity keeps its type, so the body waits for another.
            const Record state = scenery().game.player(puppet->number());
            const double yaw = state.get(scenery().game.dialect().player.view_angles).y;
            body->placement =
                body->placement.value_or(Placement{from_plugin(body->report.position), yaw});
            body->entity.reset();
            puppet->put_away(time);
        }
    }
}

void EntityPuppeteer::remove_one_unused(int time) {
    constexpr int longest_wait = 60'000;
    const auto spent = std::ranges::find_if(puppets_, [&](const EntityPuppet& puppet) {
        return puppet.is_unused() &&
               (puppet.is_dead() || std::ssize(puppets_) > room_ ||
                (time - puppet.unused_since() > longest_wait && !spawner_.is_exhausted()));
    });
    if (spent != puppets_.end()) {
        remove(spent, time);
    }
}

void EntityPuppeteer::remove(Puppets::iterator puppet, int time) {
    spawner_.remove(puppet->entities());
    puppets_.erase(puppet);
    scenery().roster.charge_news(time);
}

void EntityPuppeteer::bring_on_waiting(Tick tick) {
    while (Body* body = next_waiting()) {
        const std::string type = type_for(*body);
        const auto fitting = std::ranges::find_if(puppets_, [&](const EntityPuppet& puppet) {
            return puppet.is_unused() && puppet.type() == type && !puppet.is_dead();
        });
        if (fitting == puppets_.end()) {
            make_puppet(type, tick);
            return;
        }
        fitting->show(*body);
        note_plenty();
    }
}

void EntityPuppeteer::make_puppet(const std::string& type, Tick tick) {
    if (are_npcs_forbidden(scenery().game.engine())) {
        turn_away_waiting("g_allowNPC is 0");
        return;
    }
    if (spawner_.is_exhausted()) {
        turn_away_waiting("the game has no memory for more until the next map");
        return;
    }
    if (type.empty()) {
        turn_away_waiting("the game has no NPC type to spare");
        return;
    }
    if (!scenery().roster.can_take_news(tick.time) || !spawner_.is_ready(tick.game_time)) {
        return;
    }
    const auto unused = std::ranges::find_if(puppets_, &Puppet::is_unused);
    const bool full = std::ssize(puppets_) >= most_bodies_ || spawner_.room() <= 0;
    if (full && unused != puppets_.end()) {
        remove(unused, tick.time);
    } else if (full) {
        note_shortage("the game has no entity to spare", tick.time);
    } else if (const auto entities = spawner_.spawn(type, tick.game_time)) {
        puppets_.emplace_back(scenery().game, scenery().terrain, proof_, *entities, type);
        newest_is_raw_ = true;
    } else {
        announce("The game cannot spawn the NPC type " + type);
        wardrobe_.discard(type);
    }
}

} // namespace troupe::idtech3
