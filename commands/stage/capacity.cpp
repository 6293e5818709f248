#include "commands/stage/capacity.hpp"

#include "commands/writing/reply.hpp"

namespace troupe::commands {

std::optional<std::string> too_many_npcs(std::size_t npcs, const Stage& stage, bool count_bodies) {
    if (npcs > stage.settings().max_npcs) {
        return sentences(fmt::format("A map can have {}", count(stage.settings().max_npcs, "NPC")),
                         fmt::format("Remove one, or raise the setting {}", mark("max_npcs")));
    }
    const auto bodies = count_bodies ? stage.world().body_limit() : std::nullopt;
    if (bodies && npcs > *bodies) {
        return sentences(fmt::format("That makes {}, and this server has bodies for {}",
                                     count(npcs, "NPC"), mark(*bodies)),
                         fmt::format("Do without {}", count(npcs - *bodies, "NPC")));
    }
    return std::nullopt;
}

} // namespace troupe::commands
