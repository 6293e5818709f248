#include "plugin/host_commands.hpp"

#include "base/text.hpp"

#include <array>
#include <stdexcept>

namespace troupe::plugin {
namespace {

using namespace commands;

/// No host was ever allowed these, and scenes depend on them.
constexpr auto words_of_first_release = std::to_array<std::string_view>(
    {"calendar", "chatter", "edit",     "emote", "emotes", "fallback", "get",    "habits",
     "help",     "import",  "interact", "life",  "list",   "menu",     "more",   "pause",
     "place",    "profile", "quest",    "redo",  "remove", "restart",  "resume", "route",
     "routine",  "rule",    "say",      "scene", "set",    "signal",   "spawn",  "talk",
     "time",     "undo",    "unset",    "why"});

Reply run(decltype(troupe_command::run) function, void* context, const Call& call) {
    std::vector<const char*> words;
    if (!call.parsed.arguments.empty()) {
        for (const std::string& word : std::get<Words>(call.argument(0))) {
            words.push_back(word.c_str());
        }
    }
    const troupe_player from = to_host(call.caller);
    std::array<char, 1024> text{};
    const std::uint32_t kind =
        function(context, &from, words.data(), words.size(), text.data(), text.size() - 1);
    return {static_cast<Reply::Kind>(std::min<std::uint32_t>(kind, TROUPE_REPLY_ERROR)),
            {text.front() == '\0' ? "Done" : printable(text.data())}};
}

} // namespace

HostCommands::HostCommands(const troupe_host& table) {
    for_each_sized(table.commands, table.command_count,
                   [&](const troupe_command& command) { add(command, table.context); });
}

Commands HostCommands::added_to(Commands own) const {
    for (const Command& command : commands_) {
        const std::string_view word = command.first_word();
        if (std::ranges::count(words_of_first_release, word) > 0 ||
            std::ranges::count(commands_, word, &Command::first_word) > 1) {
            throw std::invalid_argument{
                fmt::format("the name of the host's command '{}' is taken", word)};
        }
        std::erase_if(own, [&](const Command& each) { return each.first_word() == word; });
    }
    own.insert(own.end(), commands_.begin(), commands_.end());
    return own;
}

void HostCommands::add(const troupe_command& command, void* context) {
    if (text_of(command.name).empty() || command.run == nullptr) {
        throw std::invalid_argument{"a command of the host has no name or no function"};
    }
    const std::string& name = keep(lower_case(command.name));
    commands_.push_back({
        .syntax = {{name.c_str(), optionally({Takes::words, keep(text_of(command.arguments))})}},
        .help = keep(text_of(command.help)),
        .example = command.example != nullptr ? keep(command.example) : name,
        .run = [function = command.run,
                context](const Call& call) { return run(function, context, call); },
        .permissions = command.permissions,
        .console_only = (command.flags & TROUPE_COMMAND_CONSOLE_ONLY) != 0,
        .secret = (command.flags & TROUPE_COMMAND_SECRET) != 0,
    });
}

} // namespace troupe::plugin
