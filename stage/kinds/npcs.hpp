#pragma once

#include "routes/npc.hpp"
#include "stage/kinds/record_kind.hpp"

namespace troupe::stage::kinds {

struct Npcs : RecordKind<NpcNumber, routes::Npc> {
    static constexpr std::string_view noun = "NPC";
    static constexpr Section section = Section::cast;

    static auto& table(auto& scene) { return scene.cast; }

    static void references(auto& npc, const auto& visit) {
        if (npc.duty.route) {
            visit(*npc.duty.route);
        }
        if (npc.duty.leader) {
            visit(*npc.duty.leader);
        }
    }

    static void placements(Record& npc, const auto& visit) {
        visit(npc.mark.position);
        visit(npc.mark.yaw);
    }

    static int version_for(const Record& npc) {
        return npc.groups.empty() && npc.formation == routes::Formation::fan ? 1 : 2;
    }

    // The followers of one who is removed have been given another leader by then.
    static std::string part_with(NpcNumber npc, Record& record, const Parting& /*parting*/) {
        return fmt::format(
            "In the file NPC {} follows nobody, since you did not name its leader, NPC {}",
            mark(npc), mark(*std::exchange(record.duty.leader, std::nullopt)));
    }
};

} // namespace troupe::stage::kinds
