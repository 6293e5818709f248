// Holding NPCs and scripts still.
#include "routes/control.hpp"
#include "stage/action/entries.hpp"
#include "stage/action/runs.hpp"

namespace troupe::stage {

namespace {

template <bool (*Act)(const routes::LiveNpc&)>
Effect pause_or_resume(const Acting& acting) {
    Effect effect;
    std::ranges::copy_if(acting.npcs, std::back_inserter(effect.moved), [&](NpcNumber npc) {
        return Act({acting.cast, npc});
    });
    if (std::ranges::count(acting.action.who, "all") > 0) {
        acting.means.runs.hold_all(Act == routes::control::pause, acting.run);
    }
    return effect;
}

} // namespace

std::vector<ActionKind> pausing_actions() {
    return {
        {.name = "pause",
         .typed = {{who_parameter()}},
         .command = Command::its_nouns,
         .run = pause_or_resume<routes::control::pause>},
        {.name = "resume",
         .typed = {{{{Takes::who, "<who>"}, true}}},
         .command = Command::its_nouns,
         .run = pause_or_resume<routes::control::resume>},
    };
}

} // namespace troupe::stage
