#include "stage/scene/names.hpp"

#include "base/number.hpp"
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

std::string describe_npcs(const Scene& scene, const NpcList& npcs) {
    constexpr std::size_t most_named = 4;
    const bool few = npcs.size() <= most_named;
    std::vector<std::string> each;
    each.reserve(npcs.size());
    for (const NpcNumber npc : npcs) {
        each.push_back(few ? describe_npc(scene, npc) : fmt::to_string(number(npc)));
    }
    return few ? fmt::format("{}", fmt::join(each, ", ")) : "NPC " + list_of(each);
}

std::string lasting_name(const routes::Cast& cast, NpcNumber npc) {
    const std::string& key = cast.at(npc).key;
    return key.empty() ? std::to_string(number(npc)) : key;
}

std::optional<NpcNumber> with_number_or_key(const routes::Cast& cast, std::string_view word) {
    const auto digits = to_number<std::uint32_t>(word);
    return digits && cast.contains(NpcNumber{*digits}) ? NpcNumber{*digits} : cast.with_key(word);
}

NpcList npcs_called(const routes::Cast& cast, std::string_view word) {
    const std::string lowered = lower_case(word);
    if (const auto npc = with_number_or_key(cast, lowered)) {
        return {*npc};
    }
    return cast.has_group(lowered) ? cast.in_group(lowered) : cast.with_name(word);
}

NpcList npcs_among(const routes::Cast& cast, const Words& who) {
    NpcList npcs;
    if (std::ranges::count(who, "all") > 0) {
        for (const auto& [npc, record] : cast) {
            npcs.push_back(npc);
        }
        return npcs;
    }
    for (const std::string& word : who) {
        std::ranges::copy(npcs_called(cast, word), std::back_inserter(npcs));
    }
    std::ranges::sort(npcs);
    npcs.erase(std::unique(npcs.begin(), npcs.end()), npcs.end());
    return npcs;
}

std::string public_name(const routes::Npc& npc) {
    return npc.name.empty() ? "a stranger" : mark(npc.name);
}

} // namespace troupe::stage
