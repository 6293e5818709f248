#include "plugin/permission.hpp"

#include "commands/reply/usage.hpp"

namespace troupe::plugin {
namespace {

using commands::Command;

Reply no_permission(const commands::Commands& all) {
    const auto login = std::ranges::find_if(
        all, [](const Command& command) { return command.secret && command.permissions == 0; });
    return Reply::error(sentences(
        fmt::format("You need the {} permission for that", mark("npc")),
        login == all.end() ? "Ask whoever runs the server"
                           : fmt::format("Type {} first", mark(usage_of(login->syntax)))));
}

} // namespace

std::optional<Reply> refusal_of(const commands::Parsed& parsed, const commands::Caller& caller,
                                const commands::CommandTable& table) {
    const Command* command = table.likeliest(parsed);
    const std::uint32_t needed =
        command != nullptr ? command->permissions : commands::npc_permission;
    if ((caller.permissions & needed) != needed) {
        return no_permission(table.commands());
    }
    if (command != nullptr && command->console_only && caller.placement) {
        return Reply::error(
            fmt::format("{} works only at the server console", mark(command->first_word())));
    }
    return std::nullopt;
}

} // namespace troupe::plugin
