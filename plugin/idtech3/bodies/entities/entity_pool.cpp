#include "plugin/idtech3/bodies/entities/entity_pool.hpp"

#include <algorithm>
#include <utility>

namespace troupe::idtech3 {
namespace {

/// A client is sent at most 256 entities at once, and the game's own must be among them.
constexpr int most_avatars = 128;

} // namespace

EntityPool::EntityPool(MapParts parts, UsableTypes types, const NpcProof& proof)
    : AvatarPool{parts}, proof_{proof}, types_{std::move(types)},
      spawner_{parts.game, parts.mod, proof},
      most_bodies_{std::clamp(spawner_.room(), 1, most_avatars)}, room_{most_bodies_} {}

std::vector<Loss> EntityPool::losses() const {
    std::vector<Loss> losses = losses_of(proof_.abilities, parts().game.spec());
    if (!proof_.in_use) {
        losses.push_back({"Spawning without end",
                          {"Troupe cannot tell where the mod marks an entity as in use",
                           "If NPCs stop appearing after hours, start the map again"}});
    }
    if (!proof_.side && parts().game.has_objectives()) {
        losses.push_back({"Keeping NPCs out of the teams",
                          {"Troupe cannot tell where the mod keeps an NPC's team",
                           "Use types that have no enemyTeam"}});
    }
    return losses;
}

void EntityPool::show_emotes() const {
    for (const EntityAvatar& avatar : avatars_) {
        avatar.show_emote();
    }
}

void EntityPool::frame(Tick tick) {
    constexpr int frames_between_counts = 20;
    frames_ = (frames_ + 1) % frames_between_counts;
    spawner_.begin_frame(tick.time);
    for (EntityAvatar& avatar : avatars_) {
        spawner_.forget_freed_goal(avatar.entities());
    }
    if (std::exchange(newest_is_raw_, false)) {
        take_over_newest(tick.time);
    }
    release_unwanted(tick.time);
    if (frames_ == 0) {
        room_ = std::clamp(static_cast<int>(avatars_.size()) +
                               (spawner_.is_exhausted() ? 0 : spawner_.room()),
                           0, most_bodies_);
    }
    if (parts().roster.can_take_news(tick.time)) {
        remove_one_unused(tick.time);
    }
    bring_on_waiting(tick);
    move_all(avatars_, tick);
}

void EntityPool::take_over_newest(int time) {
    EntityAvatar& avatar = avatars_.back();
    if (avatar.is_lost() || avatar.is_dead()) {
        // The mod or an admin may kill any NPC, which is no fault of the type.
        if (Body* body = next_waiting()) {
            body->report.status = TROUPE_BODY_DEAD;
        }
        remove(std::prev(avatars_.end()), time);
    } else if (!avatar.take_over(time)) {
        announce("The game did not let Troupe steer an NPC of the type " + avatar.type());
        types_.discard(avatar.type());
        remove(std::prev(avatars_.end()), time);
    }
}

std::string EntityPool::type_for(const Body& body) {
    UsableTypes::Choice choice = types_.choose(body.look.model);
    if (!choice.refusal.empty()) {
        announce(choice.refusal);
    }
    return std::move(choice.type);
}

void EntityPool::release_unwanted(int time) {
    for (auto next = avatars_.begin(); next != avatars_.end();) {
        const auto avatar = next++;
        Body* body = avatar->body_among(parts().bodies);
        if (avatar->is_lost()) {
            if (body != nullptr && !body->is_gone()) {
                body->report.status = TROUPE_BODY_LOST;
            }
            remove(avatar, time);
        } else if (body == nullptr && !avatar->is_unused()) {
            avatar->put_away(time);
        } else if (body != nullptr && !body->is_gone() && std::exchange(body->redressed, false) &&
                   type_for(*body) != avatar->type()) {
            // An entity keeps its type, so the body waits for another.
            const Record state = parts().game.player(avatar->number());
            const double yaw = state.get(parts().game.spec().player.view_angles).y;
            body->placement =
                body->placement.value_or(Placement{from_plugin(body->report.position), yaw});
            body->entity.reset();
            avatar->put_away(time);
        }
    }
}

void EntityPool::remove_one_unused(int time) {
    constexpr int longest_wait = 60'000;
    const auto spent = std::ranges::find_if(avatars_, [&](const EntityAvatar& avatar) {
        return avatar.is_unused() &&
               (avatar.is_dead() || std::ssize(avatars_) > room_ ||
                (time - avatar.unused_since() > longest_wait && !spawner_.is_exhausted()));
    });
    if (spent != avatars_.end()) {
        remove(spent, time);
    }
}

void EntityPool::remove(Avatars::iterator avatar, int time) {
    spawner_.remove(avatar->entities());
    avatars_.erase(avatar);
    parts().roster.charge_news(time);
}

void EntityPool::bring_on_waiting(Tick tick) {
    while (Body* body = next_waiting()) {
        const std::string type = type_for(*body);
        const auto fitting = std::ranges::find_if(avatars_, [&](const EntityAvatar& avatar) {
            return avatar.is_unused() && avatar.type() == type && !avatar.is_dead();
        });
        if (fitting == avatars_.end()) {
            make_avatar(type, tick);
            return;
        }
        fitting->show(*body);
        note_plenty();
    }
}

void EntityPool::make_avatar(const std::string& type, Tick tick) {
    if (are_npcs_forbidden(engine())) {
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
    if (!parts().roster.can_take_news(tick.time) || !spawner_.is_ready(tick.game_time)) {
        return;
    }
    const auto unused = std::ranges::find_if(avatars_, &Avatar::is_unused);
    const bool full = std::ssize(avatars_) >= most_bodies_ || spawner_.room() <= 0;
    if (full && unused != avatars_.end()) {
        remove(unused, tick.time);
    } else if (full) {
        note_shortage("the game has no entity to spare", tick.time);
    } else if (const auto entities = spawner_.spawn(type, tick.game_time)) {
        avatars_.emplace_back(parts().game, parts().terrain, proof_, *entities, type);
        newest_is_raw_ = true;
    } else {
        announce("The game cannot spawn the NPC type " + type);
        types_.discard(type);
    }
}

} // namespace troupe::idtech3
