#include "plugin/host_commands.hpp"

#include "base/text.hpp"

#include <array>
#include <stdexcept>

namespace troupe::plugin {
namespace {

using namespace commands;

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
