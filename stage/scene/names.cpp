#include "stage/scene/names.hpp"

#include "stage/wording/reply.hpp"

#include <fmt/ranges.h>

namespace troupe::stage {

std::string describe_npc(const Scene& scene, NpcNumber npc) {
    const routes::Npc& record = scene.cast.at(npc);
    std::vector<std::string> names;
    if (!record.key.empty()) {
        names.push_back(mark(record.key));
    }
    if (!record.name.empty()) {
        names.push_back(fmt::format("\"{}\"", mark(record.name)));
    }
    return names.empty() ? fmt::format("NPC {}", mark(npc))
                         : fmt::format("NPC {} ({})", mark(npc), fmt::join(names, ", "));
}

std::string describe_npcs(const Scene& scene, const std::vector<NpcNumber>& npcs) {
    constexpr std::size_t most_named = 4;
    const bool few = npcs.size() <= most_named;
    std::vector<std::string> each;
    each.reserve(npcs.size());
    for (const NpcNumber npc : npcs) {
        each.push_back(few ? describe_npc(scene, npc) : fmt::to_string(number(npc)));
    }
    return few ? fmt::format("{}", fmt::join(each, ", ")) : "NPC " + list_of(each);
}

} // namespace troupe::stage
