#include "commands/nouns/nouns.hpp"

#include "base/text.hpp"
#include "commands/meanings.hpp"
#include "commands/nouns/steps.hpp"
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

/// Something that an admin wants to do, and the first words of the commands for it.
struct HelpTopic {
    std::string_view name;
    std::string_view about;
    std::vector<std::string_view> words;
    bool shares_line = false; ///< With the one before, so that all fit a game's chat.
};

/// The last also has the commands that no other has, which are the host's.
const std::vector<HelpTopic>& help_topics() {
    static const std::vector<HelpTopic> topics{
        {"event",
         "give orders: goto, face, follow, stop",
         {"goto", "pass", "jump", "turn", "face", "follow", "surround", "stop", "release", "vanish",
          "appear", "pause", "resume", "restart", "signal", "sound", "fire", "roll", "backstage"}},
        {"speak",
         "give them a voice: say, me, as",
         {"say", "me", "shout", "whisper", "narrate", "as", "possess", "listen", "emote", "emotes",
          "chatter", "interact", "menu", "talk"}},
        {"cast", "spawn, edit", {"spawn", "copy", "edit", "remove", "group", "list", "why"}},
        {"scripts",
         "scenes that play",
         {"script", "play", "halt", "end", "cancel", "on", "ask", "memory", "forget"},
         true},
        {"routes", "patrols", {"route"}},
        {"life",
         "days and quests",
         {"place", "rule", "routine", "profile", "fallback", "time", "calendar", "life", "habits",
          "quest", "set", "unset", "add", "get"},
         true},
        {"scenes", "save and undo", {"scene", "import", "undo", "redo"}},
        {"server", "the rest", {"help", "more"}, true}};
    return topics;
}

const HelpTopic& topic_of(const Command& command) {
    const auto& topics = help_topics();
    return *std::find_if(topics.begin(), topics.end() - 1, [&](const HelpTopic& topic) {
        return std::ranges::count(topic.words, command.first_word()) > 0;
    });
}

/// As many of the host's own commands as fit the line, since no topic tells of them.
std::string about_server(const Commands& commands) {
    constexpr std::size_t room = 24;
    const HelpTopic& server = help_topics().back();
    std::string words;
    for (const Command& command : commands) {
        const std::string_view word = command.first_word();
        if (&topic_of(command) == &server && std::ranges::count(server.words, word) == 0 &&
            words.size() + word.size() <= room) {
            words += fmt::format("{}, ", printable(word));
        }
    }
    return words.empty() ? std::string{server.about} : words.substr(0, words.size() - 2);
}

Reply first_screen(const Commands& commands) {
    Reply reply;
    for (const HelpTopic& topic : help_topics()) {
        const std::string command = fmt::format("help {}", topic.name);
        const std::string about =
            &topic == &help_topics().back() ? about_server(commands) : std::string{topic.about};
        if (topic.shares_line) {
            reply.lines.back() += fmt::format("; {} - {}", mark(command), about);
        } else {
            reply.add(fmt::format("{} - {}", mark("/npc " + command), about));
        }
    }
    reply.add(fmt::format("{} lists all commands; {} explains one", mark("/npc help all"),
                          mark("help goto")));
    return reply;
}

/// The first command for each word: of one topic, or without one of all.
Reply overview(const Commands& commands, const HelpTopic* topic) {
    Reply reply;
    std::string_view previous;
    for (const Command& command : commands) {
        if (command.first_word() != previous && (topic == nullptr || &topic_of(command) == topic)) {
            reply.add(summary(command));
        }
        previous = command.first_word();
    }
    return reply;
}

Reply help_on_all(const Commands& commands) {
    Reply reply = overview(commands, nullptr);
    reply.add(example(*std::ranges::find(commands, "route", &Command::first_word)));
    return reply;
}

Reply help_on_actions() {
    Reply reply =
        Reply::ok(fmt::format("A step, a trigger and a {} can be any of these", mark("do")));
    for (const stage::ActionKind& kind : stage::all_actions()) {
        reply.add("  " + mark(usage_of(syntax_of(kind), "")));
    }
    return reply;
}

/// For one that is no command.
Reply help_on_step(std::string_view word, const Commands& /*commands*/) {
    Reply reply;
    for (const stage::ActionKind& kind : stage::all_actions()) {
        if (const CommandSyntax syntax = syntax_of(kind); syntax.pattern.front().word == word) {
            reply.add(
                fmt::format("In a script: {} - {}", mark(usage_of(syntax, "")), kind.typed.help));
        }
    }
    return reply;
}

Reply help_on_topic(std::string_view name, const Commands& commands) {
    if (name == "all") {
        return help_on_all(commands);
    }
    if (name == "actions") {
        return help_on_actions();
    }
    const auto topic = std::ranges::find(help_topics(), name, &HelpTopic::name);
    if (topic == help_topics().end()) {
        return {};
    }
    if (topic->words.size() == 1) {
        return help_on_command(topic->words.front(), commands);
    }
    Reply reply = overview(commands, &*topic);
    // A command may have the topic's name.
    for (std::string& line : help_on_command(name, commands).lines) {
        add_once(reply, std::move(line));
    }
    reply.add(
        sentences(mark("/npc help <command>") + " shows all forms and options of one",
                  name == "scripts" ? mark("help actions") + " lists what a step can be" : ""));
    return reply;
}

Reply help_on(std::string_view topic, const Commands& commands) {
    const std::string word = lower_case(topic);
    for (const auto& help : {help_on_topic, help_on_command, help_on_option, help_on_step}) {
        if (Reply reply = help(word, commands); !reply.lines.empty()) {
            return reply;
        }
    }
    std::vector<std::string_view> known;
    std::ranges::transform(commands, std::back_inserter(known), &Command::first_word);
    std::ranges::transform(help_topics(), std::back_inserter(known), &HelpTopic::name);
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
            return first_screen(table.commands());
        }
        const std::string& topic = call.text(0);
        return help_on(topic.substr(0, topic.find(' ')), table.commands());
    };
    return {{.syntax = {{"help", optionally({Takes::rest, "<topic>|<command>|all"})}},
             .help = "List the topics, the commands of one or of all, or the forms and options of "
                     "a command",
             .example = "help route",
             .run = help}};
}

} // namespace troupe::commands
