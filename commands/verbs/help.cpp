#include "commands/writing/help.hpp"

#include "commands/command_table.hpp"
#include "commands/verbs/verbs.hpp"

namespace troupe::commands {

Commands help_commands(const CommandTable& table) {
    const auto help = [&table](const Call& call) -> Outcome {
        if (call.parsed.arguments.empty()) {
            return overview(table.commands());
        }
        const std::string& topic = call.text(0);
        return help_on(topic.substr(0, topic.find(' ')), table.commands());
    };
    return {{.syntax = {{"help", optionally({Kind::rest, "<command>"})}},
             .help = "List the commands, or show all forms and options of one",
             .example = "help route",
             .run = help}};
}

} // namespace troupe::commands
