#include "commands/nouns/nouns.hpp"

#include "commands/option.hpp"

namespace troupe::commands {

Commands own_commands(stage::History& history, stage::Markers& markers) {
    return joined({npc_commands(),          acting_commands(),
                   being_commands(),        chatter_commands(),
                   cueing_commands(),       waypoint_commands(),
                   route_commands(markers), time_commands(),
                   variable_commands(),     place_commands(),
                   rule_commands(),         profile_commands(),
                   life_commands(),         quest_commands(),
                   conversation_commands(), talk_commands(),
                   script_commands(),       recording_commands(),
                   trigger_commands(),      memory_commands(),
                   calendar_commands(),     history_commands(history),
                   paging_commands()});
}

} // namespace troupe::commands
