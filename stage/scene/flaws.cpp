#include "stage/scene/flaws.hpp"

#include "base/match.hpp"
#include "stage/scene/overlay.hpp"
#include "stage/scene/sizes.hpp"
#include "stage/wording/reply.hpp"

#include <unordered_map>
#include <unordered_set>

namespace troupe::stage {
namespace {

/// An NPC that is offstage without an entrance cue does, since a restart brings it back.
bool always_needs_a_body(const routes::Npc* npc, bool has_routine) {
    return npc != nullptr && npc->enter.empty() && !(has_routine && npc->follows_routine);
}

std::size_t always_onstage(const Scene& scene) {
    return static_cast<std::size_t>(std::ranges::count_if(scene.cast, [&](const auto& entry) {
        return always_needs_a_body(&entry.second, scene.town.routines.contains(entry.first));
    }));
}

std::optional<std::string> too_few_bodies(std::size_t needed, const routes::World& world) {
    const auto bodies = world.body_limit();
    if (!bodies || needed <= *bodies) {
        return std::nullopt;
    }
    if (const std::string why = *bodies == 0 ? world.why_no_bodies() : ""; !why.empty()) {
        return sentences("NPCs can have no bodies here", why);
    }
    return sentences(fmt::format("That makes {}, and this server has bodies for {}",
                                 count(needed, "NPC"), mark(*bodies)),
                     fmt::format("Do without {}", count(needed - *bodies, "NPC")));
}

std::optional<std::string> too_short(RouteId id, const routes::Route* route) {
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
    Inspector(const Scene& scene, const Change& change, const Settings& settings,
              std::vector<Flaw> found)
        : scene_{scene}, change_{change}, settings_{settings}, routes_{scene, change},
          npcs_{scene, change}, places_{scene, change}, flaws_{std::move(found)} {}

    std::vector<Flaw> check_all() && {
        check_routes();
        check_records(Which::untouched);
        return std::move(flaws_);
    }

    /// For a scene without flaws, whose other records can only miss what the change takes away.
    std::vector<Flaw> check_change() && {
        const auto& route_edits = change_.of<kinds::Routes>();
        shortens_ = std::ranges::any_of(route_edits, [](const auto& edit) {
            return too_short(edit.key, address_of(edit.after)).has_value();
        });
        if (!route_edits.empty()) {
            check_routes();
        }
        check_records(Which::edited);
        loses_words_ = places_.removes() ||
                       (change_.timekeeping &&
                        change_.timekeeping->after.dayparts != scene_.town.timekeeping.dayparts);
        if (shortens_ || npcs_.removes() || loses_words_) {
            trusting_ = true;
            check_records(Which::untouched);
        }
        return std::move(flaws_);
    }

private:
    enum class Which : std::uint8_t { edited, untouched };

    [[nodiscard]] bool lacks(const auto& table, const auto& key) const {
        return trusting_ ? table.is_removed(key) : table.find(key) == nullptr;
    }
    [[nodiscard]] bool lacks(NpcNumber npc) const { return lacks(npcs_, npc); }
    [[nodiscard]] bool lacks(kinds::PlaceKey place) const { return lacks(places_, place.key); }
    [[nodiscard]] bool lacks(RouteId route) const { return number(route) > settings_.max_routes; }
    [[nodiscard]] bool lacks(kinds::DaypartName daypart) const {
        return (change_.timekeeping ? change_.timekeeping->after : scene_.town.timekeeping)
                   .daypart_named(daypart.name) == nullptr;
    }

    void note(std::string fault) { flaws_.push_back({{}, std::move(fault)}); }

    void check_routes() {
        std::set<std::string_view> names;
        const auto check_route = [&](RouteId id, const routes::Route& route) {
            if (lacks(id) || route.waypoints.size() > settings_.max_waypoints) {
                note(fmt::format("Route {} would be beyond the setting {} or {}", mark(id),
                                 mark("max_routes"), mark("max_waypoints")));
            }
            if (!route.name.empty() && !names.insert(route.name).second) {
                note(fmt::format("Two routes would have the name {}", quote(route.name)));
            }
        };
        routes_.for_each_untouched(check_route);
        routes_.for_each_edited(check_route);
    }

    void check_records(Which which) {
        for (int round = 0; round <= kinds::last_round_of_checks; ++round) {
            kinds::for_each([&]<class Kind>(Kind kind) {
                if (Kind::checked_in_round == round) {
                    this->check_table(kind, which);
                }
            });
        }
    }

    template <class Kind>
    void check_table(Kind kind, Which which) {
        const Overlay<Kind> table{scene_, change_};
        const auto visit = [&](const auto& key, const auto& record) {
            this->check(kind, key, record);
        };
        if (which == Which::edited) {
            table.for_each_edited(visit);
        } else {
            table.for_each_untouched(visit);
        }
    }

    template <class Kind>
    void check(Kind /*kind*/, const typename Kind::Key& key, const typename Kind::Record& record) {
        if constexpr (!Kind::belonging.empty()) {
            if (lacks(key)) {
                note(kinds::for_nobody(Kind::belonging, key));
            }
        }
        const auto need = [&](auto named) {
            if (this->lacks(named)) {
                note(Kind::lacking(key, named));
            }
        };
        if (trusting_ && !loses_words_) {
            Kind::references(record, Overloaded{[&](NpcNumber npc) { need(npc); }, [](RouteId) {}});
        } else {
            Kind::references(record, need);
        }
    }

    /// More is asked of an NPC: a route that can be walked, a key of its own, and no ring.
    void check(kinds::Npcs /*kind*/, NpcNumber number, const routes::Npc& npc) {
        const routes::Duty& duty = npc.duty;
        if (const auto fault = duty.route && (shortens_ || !trusting_)
                                   ? too_short(*duty.route, routes_.find(*duty.route))
                                   : std::nullopt) {
            flaws_.push_back({number, *fault});
        }
        if (duty.leader && lacks(*duty.leader)) {
            flaws_.push_back({number, fmt::format("NPC {} would follow NPC {}, who is not there",
                                                  mark(number), mark(*duty.leader))});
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
        for (auto next = npc.duty.leader; next && !lacks(*next);
             next = npcs_.find(*next)->duty.leader) {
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

    const Scene& scene_;
    const Change& change_;
    const Settings& settings_;
    Overlay<kinds::Routes> routes_;
    Overlay<kinds::Npcs> npcs_;
    Overlay<kinds::Places> places_;
    bool shortens_ = false;    ///< A route is left too short to walk.
    bool loses_words_ = false; ///< A place or a daypart may go.
    bool trusting_ = false;    ///< What the change does not remove is taken to be there.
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

std::vector<Flaw> flaws_of(const Scene& scene, Limits limits) {
    auto found = excesses({too_many_npcs(scene.cast.size(), limits.settings),
                           too_few_bodies(always_onstage(scene), limits.world)});
    return Inspector{scene, {}, limits.settings, std::move(found)}.check_all();
}

std::vector<Flaw> flaws_after(const Change& change, const Scene& scene, Limits limits) {
    const std::size_t npcs = count_after<kinds::Npcs>(change, scene);
    auto found = excesses({too_many_npcs(npcs, limits.settings),
                           too_few_bodies_after(change, scene, limits.world),
                           too_large_after(change, scene)});
    return Inspector{scene, change, limits.settings, std::move(found)}.check_change();
}

std::optional<std::string> too_many_npcs(std::size_t npcs, const Settings& settings) {
    if (npcs <= settings.max_npcs) {
        return std::nullopt;
    }
    return sentences(fmt::format("A map can have {}", count(settings.max_npcs, "NPC")),
                     fmt::format("Remove one, or raise the setting {}", mark("max_npcs")));
}

std::optional<std::string> too_few_bodies_after(const Change& change, const Scene& scene,
                                                const routes::World& world) {
    std::map<NpcNumber, std::pair<const routes::Npc*, bool>> touched;
    const auto as_it_is = [&](NpcNumber npc) {
        return std::pair{routines::find_in(scene.cast, npc), scene.town.routines.contains(npc)};
    };
    for (const auto& edit : change.of<kinds::Npcs>()) {
        touched.emplace(edit.key, as_it_is(edit.key)).first->second.first = address_of(edit.after);
    }
    for (const auto& edit : change.of<kinds::Routines>()) {
        touched.emplace(edit.key, as_it_is(edit.key)).first->second.second = edit.after.has_value();
    }
    int more = 0;
    for (const auto& [npc, after] : touched) {
        more += int{std::apply(always_needs_a_body, after)} -
                int{std::apply(always_needs_a_body, as_it_is(npc))};
    }
    return more > 0 && world.body_limit()
               ? too_few_bodies(always_onstage(scene) + static_cast<std::size_t>(more), world)
               : std::nullopt;
}

std::optional<std::string> too_short_to_walk(const Scene& scene, RouteId route) {
    return too_short(route, &scene.route(route));
}

} // namespace troupe::stage
