// The citizens of a `data.json`.
#include "base/text.hpp"
#include "commands/reply/values.hpp"
#include "scene_io/hycitizens/facets.hpp"
#include "scene_io/hycitizens/parts.hpp"

namespace troupe::scene_io::hycitizens {
namespace {

using namespace commands;

/// What HyCitizens always writes is worth a word only where it makes a difference.
void pass_over_looks(Workshop& workshop, const Node& citizen) {
    // It runs only in a fight, and wanders by the radius whatever the shape.
    citizen["movement"].pass_over({"runSpeed", "wanderWidth", "wanderDepth"});
    citizen.pass_over({"currentPosition", "npcUuid", "hologramUuid", "hologramUuids",
                       "lastSkinUpdate", "respawnReadyAt"});
    if (const Node scale = citizen["scale"]; scale.number(1) != 1) {
        workshop.note_loss(scale, "Bodies have only one size");
    }
    if (const Node model = citizen["modelId"];
        !model.text().empty() && lower_case(model.text()) != "player") {
        workshop.note_loss(model, fmt::format("It has the game's usual model in place of {}",
                                              quote(model.text())));
    }
}

/// What somebody wrote for this citizen must not be lost among its settings.
void note_lost_content(Workshop& workshop, const Node& citizen) {
    const auto note_list = [&](const Node& list, const char* what) {
        if (list.has_items()) {
            workshop.note_loss(list, what);
        }
    };
    note_list(citizen["commands"], "Its commands were left out, since they are Hytale's");
    note_list(citizen["animations"], "Its animations were left out");
    if (const Node first = citizen["firstInteraction"]; first.is_object()) {
        first.pass_over({"enabled", "postBehavior", "runNormalOnFirst", "completedPlayers"});
        for (const char* key : {"messages", "commands"}) {
            note_list(first[key], "Talk is the same at a first meeting, so these were left out");
        }
    }
}

struct Citizen {
    Item item;
    Node node;
    std::optional<NpcNumber> npc;
    std::optional<routes::Npc> standing;
};

class CitizenReader {
public:
    explicit CitizenReader(Import& import)
        : import_{import}, workshop_{import.workshop}, cast_{workshop_.scene().cast} {}

    void read(const Node& citizens) && {
        const auto members = citizens.members();
        std::vector<Citizen> all;
        all.reserve(members.size());
        // Those of earlier imports are found first, so that a namesake takes none of them.
        for (const auto& [id, node] : members) {
            all.push_back({{"citizen " + id}, node, remembered("citizen " + id)});
        }
        most_npcs_ = cast_.size() + all.size();
        // All are there before any activity, since they may follow each other.
        for (std::size_t index = 0; index < all.size(); ++index) {
            import_.citizens.emplace(members[index].first, find_or_spawn(all[index]));
        }
        for (const Citizen& citizen : all) {
            const NpcNumber npc = citizen.npc.value_or(NpcNumber{});
            update(citizen, npc);
            import_messages(import_, npc, citizen.item, citizen.node, !citizen.standing);
            note_lost_content(workshop_, citizen.node);
            if (const Node schedule = citizen.node["schedule"]; schedule.exists()) {
                import_schedule(import_, npc, citizen.item.id, schedule);
            }
        }
    }

private:
    /// By its key or, if an admin has changed that, by its number and name.
    std::optional<NpcNumber> remembered(const std::string& item) {
        const Memory& memory = import_.memory;
        auto npc = cast_.with_key(memory.key_of(item, npc_key));
        if (const auto former = routines::number_in(memory.value(item, "number"));
            !npc && former && *former >= 1 && *former <= UINT32_MAX) {
            const auto found = cast_.find(NpcNumber{static_cast<std::uint32_t>(*former)});
            if (found != cast_.end() && found->second.name == memory.value(item, "name") &&
                !memory.is_claimed(npc_key, found->second.key)) {
                npc = found->first;
            }
        }
        return npc && import_.npcs.insert(*npc).second ? npc : std::nullopt;
    }

    NpcNumber spawn(const Node& citizen, const std::string& key) {
        if (const std::size_t most = workshop_.stage().limits().settings.max_npcs;
            cast_.size() >= most) {
            citizen.refuse(sentences(fmt::format("A map can have {}", count(most, "NPC")),
                                     how_to_raise("max_npcs", most_npcs_)));
        }
        const NpcNumber npc = cast_.lowest_free_number();
        workshop_.run(citizen, fmt::format("spawn id {} key {} at 0 0 0", number(npc), key));
        return npc;
    }

    NpcNumber find_or_spawn(Citizen& citizen) {
        const std::string name = on_one_line(citizen.node["name"].text());
        if (const std::string written = citizen.node["name"].text();
            !citizen.npc && written != name) {
            // Scenes may have it under the name as it is written.
            const auto npc = cast_.with_key(key_from(written, "citizen"));
            if (npc && !import_.npcs.contains(*npc) && cast_.at(*npc).name == written) {
                citizen.npc = npc;
            }
        }
        std::string key = citizen.npc ? cast_.at(*citizen.npc).key : "";
        if (!citizen.npc) {
            // An NPC with the same key and name is this citizen too.
            key = suffixes_.first_fitting(key_from(name, "citizen"), [&](const std::string& each) {
                const auto npc = cast_.with_key(each);
                return !npc || (!import_.npcs.contains(*npc) && cast_.at(*npc).name == name);
            });
            citizen.npc = cast_.with_key(key);
        }
        if (citizen.npc) {
            citizen.standing = cast_.at(*citizen.npc);
        }
        const NpcNumber npc = citizen.npc ? *citizen.npc : spawn(citizen.node, key);
        citizen.npc = npc;
        citizen.item.label = workshop_.label_of(npc);
        import_.reconciler.note_presence(citizen.item, citizen.standing.has_value());
        import_.memory.claim(citizen.item.id, npc_key, key, !citizen.standing);
        import_.memory.note(citizen.item.id, "number", std::to_string(number(npc)));
        import_.npcs.insert(npc);
        return npc;
    }

    std::string follow_words(const Node& follow, NpcNumber npc) {
        const auto leader = import_.leader_for(follow["id"], npc);
        if (leader && cast_.at(npc).duty.leader != leader && cast_.would_close_ring(npc, *leader)) {
            workshop_.note_loss(follow["id"], "That would make a ring of followers, so it leads");
            return "";
        }
        const double distance = units_of(follow["distance"], 2, 0.1);
        return leader ? fmt::format(" follow {} distance {}", number(*leader), distance) : "";
    }

    /// What it does when its schedule has nothing for it. HyCitizens keeps the options of every
    /// type of movement, and the type alone says which count.
    std::string base_words(const Node& citizen, NpcNumber npc) {
        const Node movement = citizen["movement"];
        const Node path = citizen["path"]["pluginPatrolPath"];
        const Node patrol_speed = citizen["path"]["pluginPatrolSpeed"];
        const Node follow = citizen["followCitizen"];
        follow.pass_over({"enabled", "id", "distance"});
        const std::string type = lower_case(movement["type"].text());
        const double radius = units_of(movement["wanderRadius"], 10, 1);
        std::string speed = " speed " + import_.speed_words(movement["walkSpeed"],
                                                            type == "follow_citizen" ? 4 : 10);
        if (type == "patrol") {
            const auto route = import_.route_for(path);
            return route ? fmt::format(" speed {} route {}", import_.speed_words(patrol_speed, 2),
                                       number(*route))
                         : speed;
        }
        if (type == "follow_citizen") {
            return speed + follow_words(follow, npc);
        }
        if (type == "wander" || type == "wander_circle" || type == "wander_rect") {
            return fmt::format("{} wander {}", speed, radius);
        }
        if (!type.empty() && type != "idle") {
            workshop_.note_loss(movement["type"],
                                fmt::format("{} is unknown, so it idles", quote(type)));
        }
        return speed;
    }

    void update(const Citizen& citizen, NpcNumber npc) {
        const Node& node = citizen.node;
        const std::string name = on_one_line(node["name"].text());
        workshop_.note_world(node["modelWorldUUID"]);
        pass_over_looks(workshop_, node);
        workshop_.run(node,
                      fmt::format("edit {} name {} {} {} route none follow none wander none{}",
                                  number(npc), name.empty() ? "none" : quoted_for_file(name),
                                  at_words(node["position"]), yaw_words(node["rotation"]),
                                  base_words(node, npc)));
        workshop_.put<kinds::Npcs>(npc, import_.reconciler.merged(citizen.item, citizen.standing,
                                                                  cast_.at(npc), npc_facets()));
    }

    Import& import_;
    Workshop& workshop_;
    const routes::Cast& cast_;
    Suffixes suffixes_;
    std::size_t most_npcs_ = 0; ///< Enough for the whole file.
};

} // namespace

void import_citizens(Import& import, const Node& citizens) {
    CitizenReader{import}.read(citizens);
}

} // namespace troupe::scene_io::hycitizens
