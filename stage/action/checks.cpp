#include "stage/action/checks.hpp"

#include "stage/action/words.hpp"
#include "stage/scene/names.hpp"

namespace troupe::stage {

Verdict check_cue(const std::string& cue) {
    if (cue != routes::player_cue) {
        return std::nullopt;
    }
    return Objection{fmt::format("{} cannot be a cue, since {} waits for a player", quote(cue),
                                 mark("await player")),
                     "Choose another word"};
}

Verdict check_emote(const routes::World& world, const std::string& emote) {
    if (world.emotes().contains(emote)) {
        return std::nullopt;
    }
    const std::string meant = probably_meant(emote, keys_of(world.emotes()));
    return Objection{.fault = fmt::format("This game has no emote {}", quote(emote)),
                     .advice = meant.empty() ? mark("/npc emotes") + " lists them" : meant,
                     .host_lacks = true};
}

Verdict check_daypart(const routines::Timekeeping& timekeeping, const std::string& name) {
    if (timekeeping.daypart_named(name) != nullptr) {
        return std::nullopt;
    }
    Words names;
    std::ranges::transform(timekeeping.dayparts, std::back_inserter(names),
                           &routines::Daypart::name);
    return Objection{fmt::format("There is no daypart {}", quote(name)),
                     fmt::format("The dayparts are {}", list_of(names))};
}

Verdict check_time(routines::GameTime time) {
    if (time <= routines::end_of_time) {
        return std::nullopt;
    }
    return Objection{fmt::format("The clock ends with day {}", mark(routines::last_day))};
}

Verdict check_page(const Scene& scene, NpcNumber npc, const std::string& word) {
    const auto& menu = routines::record_in(scene.town.conversations, npc).menu;
    if (std::ranges::count(menu, page_in(word), &routines::Exchange::page) > 0) {
        return std::nullopt;
    }
    return Objection{
        fmt::format("The menu of {} has no page {}", describe_npc(scene, npc), quote(word)),
        mark_command("menu {}", number(npc)) + " lists it"};
}

Verdict check_unpossessed(const Scene& scene, const routes::NpcState& state) {
    if (state.stack.find<routes::Possession>() == nullptr) {
        return std::nullopt;
    }
    return Objection{fmt::format("{} is possessed by {}", describe_npc(scene, state.npc),
                                 mark(state.order()->source.giver))};
}

} // namespace troupe::stage
