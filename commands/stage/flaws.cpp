#include "commands/stage/flaws.hpp"

#include "commands/stage/overlay.hpp"
#include "commands/writing/reply.hpp"

#include <unordered_map>
#include <unordered_set>

namespace troupe::commands {
namespace {

using routes::NpcNumber;

/// An NPC that is offstage without an entrance cue does, since a restart brings it back.
bool always_needs_a_body(const routes::Npc* npc, bool has_routine) {
    return npc != nullptr && npc->enter.empty() && !(has_routine && npc->follows_routine);
}

std::size_t always_onstage(const Scene& scene) {
    return static_cast<std::size_t>(
        std::ranges::count_if(scene.cast.members(), [&](const auto& entry) {
            return always_needs_a_body(&entry.second, scene.town.routines.contains(entry.first));
        }));
}

std::optional<std::string> too_few_bodies(std::size_t needed, const Stage& stage) {
    const auto bodies = stage.world().body_limit();
    if (!bodies || needed <= *bodies) {
        return std::nullopt;
    }
    if (const std::string why = *bodies == 0 ? stage.world().why_no_bodies() : ""; !why.empty()) {
        return sentences("NPCs can have no bodies here", why);
    }
    return sentences(fmt::format("That makes {}, and this server has bodies for {}",
                                 count(needed, "NPC"), mark(*bodies)),
                     fmt::format("Do without {}", count(needed - *bodies, "NPC")));
}

std::optional<std::string> too_short(routes::RouteId id, const routes::Route* route) {
    const std::size_t waypoints = route != nullptr ? route->waypoints.size() : 0;
    if (waypoints >= routes::least_waypoints) {
        return std::nullopt;
    }
    return fmt::format("Route {} has {}, and an NPC needs at least {}", mark(id),
                       count(waypoints, "waypoint"), mark(routes::least_waypoints));
}

/// Looks for what the records of a scene would name in vain after a change.
class Inspector {
public:
    Inspector(const Scene& scene, const Change& change, const Settings& settings)
        : scene_{scene}, change_{change}, settings_{settings}, routes_{scene.routes},
          npcs_{scene.cast.members()}, places_{scene.town.places, change.places} {
        for (const RouteEdit& edit : change.routes) {
            routes_.edit(edit.id, &edit.after);
            shortens_ = shortens_ || too_short(edit.id, &edit.after);
        }
        for (const NpcEdit& edit : change.npcs) {
            npcs_.edit(edit.number, edit.after ? &*edit.after : nullptr);
        }
    }

    std::vector<Flaw> check_all(std::vector<Flaw> found) && {
        flaws_ = std::move(found);
        check_routes();
        check_records(
            [](const auto& table, const auto& check) { table.for_each_untouched(check); });
        return std::move(flaws_);
    }

    /// For a scene without flaws, whose other records can only miss what the change takes away.
    std::vector<Flaw> check_change(std::vector<Flaw> found) && {
        flaws_ = std::move(found);
        if (!change_.routes.empty()) {
            check_routes();
        }
        check_records([](const auto& table, const auto& check) { table.for_each_edited(check); });
        if (shortens_ || npcs_.removes() || places_.removes() || renames_dayparts()) {
            trusting_ = true;
            check_records(
                [](const auto& table, const auto& check) { table.for_each_untouched(check); });
        }
        return std::move(flaws_);
    }

private:
    [[nodiscard]] bool lacks(const auto& table, const auto& key) const {
        return trusting_ ? table.is_removed(key) : table.find(key) == nullptr;
    }

    [[nodiscard]] bool renames_dayparts() const {
        return change_.timekeeping &&
               change_.timekeeping->after.dayparts != scene_.town.timekeeping.dayparts;
    }

    void note(std::string fault) { flaws_.push_back({{}, std::move(fault)}); }

    void need(NpcNumber npc, std::string_view what) {
        if (lacks(npcs_, npc)) {
            note(fmt::format("There would be {} for NPC {}, who is not there", what, mark(npc)));
        }
    }

    void check_routes() {
        std::set<std::string_view> names;
        const auto check = [&](routes::RouteId id, const routes::Route& route) {
            if (route != routes::Route{} && (routes::number(id) > settings_.max_routes ||
                                             route.waypoints.size() > settings_.max_waypoints)) {
                note(fmt::format("Route {} would be beyond the setting {} or {}", mark(id),
                                 mark("max_routes"), mark("max_waypoints")));
            }
            if (!route.name.empty() && !names.insert(route.name).second) {
                note(fmt::format("Two routes would have the name {}", quote(route.name)));
            }
        };
        routes_.for_each_untouched(check);
        routes_.for_each_edited(check);
    }

    /// `for_each` takes a table, and what to call for each of the records that it picks.
    void check_records(const auto& for_each) {
        const routines::Town& town = scene_.town;
        const auto owned = [this](std::string_view what) {
            return [this, what](NpcNumber npc, const auto& /*record*/) { need(npc, what); };
        };
        if (!trusting_ || shortens_ || npcs_.removes()) {
            for_each(npcs_, std::bind_front(&Inspector::check_npc, this));
        }
        for_each(Overlay{town.routines, change_.routines},
                 std::bind_front(&Inspector::check_routine, this));
        for_each(Overlay{town.conversations, change_.conversations}, owned("talk"));
        for_each(Overlay{scene_.story.modes, change_.modes}, owned("a profile"));
        for_each(Overlay{scene_.story.households, change_.households}, owned("a home"));
        for_each(Overlay{town.people, change_.people},
                 std::bind_front(&Inspector::check_person, this));
        for_each(places_, [this](const std::string& /*key*/, const routines::Place& place) {
            for (const routines::Spot& spot : place.spots) {
                spot.owner ? need(*spot.owner, "a spot") : void();
            }
        });
    }

    void check_npc(NpcNumber number, const routes::Npc& npc) {
        if (const auto fault = npc.route && (shortens_ || !trusting_)
                                   ? too_short(*npc.route, routes_.find(*npc.route))
                                   : std::nullopt) {
            flaws_.push_back({number, *fault});
        }
        if (npc.leader && lacks(npcs_, *npc.leader)) {
            flaws_.push_back({number, fmt::format("NPC {} would follow NPC {}, who is not there",
                                                  mark(number), mark(*npc.leader))});
        }
        if (!trusting_) {
            check_key(number, npc.key);
            find_ring(number, npc);
        }
    }

    void check_key(NpcNumber number, const std::string& key) {
        const NpcNumber owner = scene_.cast.with_key(key).value_or(number);
        const routes::Npc* other = owner != number ? npcs_.find(owner) : nullptr;
        if (!key.empty() &&
            ((other != nullptr && other->key == key) || !keys_.insert(key).second)) {
            note(fmt::format("Two NPCs would have the key {}", quote(key)));
        }
    }

    void find_ring(NpcNumber first, const routes::Npc& npc) {
        for (auto next = npc.leader; next && !lacks(npcs_, *next);
             next = npcs_.find(*next)->leader) {
            if (const auto [earlier, is_new] = reached_from_.emplace(*next, first); !is_new) {
                if (earlier->second == first) {
                    flaws_.push_back(
                        {*next, fmt::format("NPC {} would {} itself, in a ring of followers",
                                            mark(*next), mark("follow"))});
                }
                return;
            }
        }
    }

    void check_routine(NpcNumber npc, const routines::Routine& routine) {
        const auto misses = [&](std::string_view noun, const std::string& what) {
            note(fmt::format("The routine of NPC {} would name {} {}, which is not there",
                             mark(npc), noun, what));
        };
        need(npc, "a routine");
        if (!trusting_ || places_.removes()) {
            for (const std::string_view place : routine.places()) {
                lacks(places_, place) ? misses("the place", mark(place)) : void();
            }
        }
        if (!trusting_ || renames_dayparts()) {
            const routines::Timekeeping& timekeeping =
                change_.timekeeping ? change_.timekeeping->after : scene_.town.timekeeping;
            for (const std::string_view daypart : routine.dayparts()) {
                if (timekeeping.daypart_named(daypart) == nullptr) {
                    misses("the daypart", mark(daypart));
                }
            }
        }
        for (const routines::Rule& rule : routine.rules) {
            const auto& [route, leader] = std::pair{rule.duty.route, rule.duty.leader};
            if (leader && leader != routines::nobody && lacks(npcs_, *leader)) {
                misses("NPC", mark(*leader));
            }
            if (route && routes::number(*route) > settings_.max_routes) {
                misses("route", mark(*route));
            }
        }
    }

    void check_person(NpcNumber npc, const routines::Person& person) {
        need(npc, "a life");
        need(person.spouse.value_or(npc), "a spouse");
        for (const std::string* place : {&person.household.home, &person.household.job}) {
            if (!place->empty() && lacks(places_, *place)) {
                note(fmt::format("NPC {} would live or work at {}, which is not there", mark(npc),
                                 mark(*place)));
            }
        }
    }

    const Scene& scene_;
    const Change& change_;
    const Settings& settings_;
    Overlay<routes::Routes> routes_;
    Overlay<routes::Cast::Members> npcs_;
    Overlay<decltype(routines::Town::places)> places_;
    bool shortens_ = false; ///< A route is left too short to walk.
    bool trusting_ = false; ///< What the change does not remove is taken to be there.
    std::unordered_set<std::string_view> keys_;
    /// Each leader is passed once, and notes from whom that walk started.
    std::unordered_map<NpcNumber, NpcNumber> reached_from_;
    std::vector<Flaw> flaws_;
};

std::vector<Flaw> excesses(std::initializer_list<std::optional<std::string>> faults) {
    std::vector<Flaw> flaws;
    for (const auto& fault : faults) {
        if (fault) {
            flaws.push_back({{}, *fault});
        }
    }
    return flaws;
}

} // namespace

std::vector<Flaw> flaws_of(const Scene& scene, const Stage& stage) {
    const Change none;
    return Inspector{scene, none, stage.settings()}.check_all(
        excesses({too_many_npcs(scene.cast.members().size(), stage),
                  too_few_bodies(always_onstage(scene), stage)}));
}

std::vector<Flaw> flaws_after(const Change& change, const Stage& stage) {
    const routes::Cast& cast = stage.scene().cast;
    std::size_t npcs = cast.members().size();
    for (const NpcEdit& edit : change.npcs) {
        npcs = npcs + (edit.after ? 1 : 0) - (cast.contains(edit.number) ? 1 : 0);
    }
    return Inspector{stage.scene(), change, stage.settings()}.check_change(
        excesses({too_many_npcs(npcs, stage), too_few_bodies_after(change, stage)}));
}

std::optional<std::string> too_many_npcs(std::size_t npcs, const Stage& stage) {
    if (npcs <= stage.settings().max_npcs) {
        return std::nullopt;
    }
    return sentences(fmt::format("A map can have {}", count(stage.settings().max_npcs, "NPC")),
                     fmt::format("Remove one, or raise the setting {}", mark("max_npcs")));
}

std::optional<std::string> too_few_bodies_after(const Change& change, const Stage& stage) {
    const Scene& scene = stage.scene();
    std::map<NpcNumber, std::pair<const routes::Npc*, bool>> touched;
    const auto as_it_is = [&](NpcNumber npc) {
        return std::pair{scene.cast.contains(npc) ? &scene.cast.at(npc) : nullptr,
                         scene.town.routines.contains(npc)};
    };
    for (const NpcEdit& edit : change.npcs) {
        touched.emplace(edit.number, as_it_is(edit.number)).first->second.first =
            edit.after ? &*edit.after : nullptr;
    }
    for (const auto& edit : change.routines) {
        touched.emplace(edit.key, as_it_is(edit.key)).first->second.second = edit.after.has_value();
    }
    int more = 0;
    for (const auto& [npc, after] : touched) {
        more += int{std::apply(always_needs_a_body, after)} -
                int{std::apply(always_needs_a_body, as_it_is(npc))};
    }
    return more > 0 && stage.world().body_limit()
               ? too_few_bodies(always_onstage(scene) + static_cast<std::size_t>(more), stage)
               : std::nullopt;
}

std::optional<std::string> too_short_to_walk(const Scene& scene, routes::RouteId route) {
    return too_short(route, &scene.route(route));
}

} // namespace troupe::commands
