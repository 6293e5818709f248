#include "commands/nouns/nouns.hpp"

#include "base/text.hpp"
#include "commands/meanings.hpp"
#include "commands/reply/usage.hpp"

namespace troupe::commands {
namespace {

std::string summary(const Command& command) {
    return fmt::format("{} - {}", mark(usage_of(command.syntax, command.prefix())), command.help);
}

std::string summary(const OptionSyntax& option) {
    return fmt::format("{} - {}", mark(usage_of(option)), option.help);
}

std::string example(const Command& command) {
    return fmt::format("Example: {}", mark(fmt::format("{}{}", command.prefix(), command.example)));
}

void add_once(Reply& reply, std::string line) {
    if (std::ranges::find(reply.lines, line) == reply.lines.end()) {
        reply.add(std::move(line));
    }
}

Reply help_on_command(std::string_view word, const Commands& commands) {
    Reply reply;
    for (const Command& command : commands) {
        if (command.first_word() == word) {
            reply.add(summary(command));
            for (const OptionSyntax& option : command.syntax.options) {
                add_once(reply, "  " + summary(option));
            }
        }
    }
    if (!reply.lines.empty()) {
        reply.add(example(*std::ranges::find(commands, word, &Command::first_word)));
    }
    return reply;
}

Reply help_on_option(std::string_view name, const Commands& commands) {
    Reply reply;
    for (const Command& command : commands) {
        const auto& options = command.syntax.options;
        const auto option = std::ranges::find(options, name, &OptionSyntax::name);
        if (option != options.end()) {
            reply.add(fmt::format("In {}: {}", mark(usage_of(command.syntax)), summary(*option)));
            reply.add(example(command));
        }
    }
    return reply;
}

Reply overview(const Commands& commands) {
    Reply reply;
    std::string_view previous;
    for (const Command& command : commands) {
        if (command.first_word() != previous) {
            reply.add(summary(command));
        }
        previous = command.first_word();
    }
    reply.add(example(*std::ranges::find(commands, "route", &Command::first_word)));
    return reply;
}

Reply help_on(std::string_view topic, const Commands& commands) {
    const std::string word = lower_case(topic);
    for (const auto& help : {help_on_command, help_on_option}) {
        if (Reply reply = help(word, commands); !reply.lines.empty()) {
            return reply;
        }
    }
    std::vector<std::string_view> known;
    std::ranges::transform(commands, std::back_inserter(known), &Command::first_word);
    const std::string meant = advice_by_meaning(word, commands, Origin::chat);
    const std::string advice = meant.empty() ? probably_meant(word, known) : meant;
    return refused_for(
        {fmt::format("There is no command or option {}", quote(topic)),
         advice.empty() ? fmt::format("{} lists the commands", mark("/npc help")) : advice});
}

} // namespace

Commands help_commands(const CommandTable& table) {
    const auto help = [&table](const Call& call) -> Outcome {
        if (call.parsed.arguments.empty()) {
            return overview(table.commands());
        }
        const std::string& topic = call.text(0);
        return help_on(topic.substr(0, topic.find(' ')), table.commands());
    };
    return {{.syntax = {{"help", optionally({Takes::rest, "<command>"})}},
             .help = "List the commands, or show all forms and options of one",
             .example = "help route",
             .run = help}};
}

} // namespace troupe::commands
