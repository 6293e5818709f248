#include "commands/command_table.hpp"

#include "commands/grammar/line_reader.hpp"
#include "commands/grammar/text.hpp"
#include "commands/stage/flaws.hpp"
#include "commands/verbs/symbols.hpp"
#include "commands/verbs/verbs.hpp"
#include "commands/writing/help.hpp"
#include "commands/writing/mistakes.hpp"

namespace troupe::commands {
namespace {

Commands assemble(Commands contributed, const CommandTable& table) {
    Commands all;
    for (Commands part :
         {npc_commands(), acting_commands(), chatter_commands(), cueing_commands(),
          waypoint_commands(), route_commands(), time_commands(), variable_commands(),
          place_commands(), rule_commands(), profile_commands(), life_commands(), quest_commands(),
          conversation_commands(), talk_commands(), history_commands(), paging_commands(),
          std::move(contributed), help_commands(table)}) {
        std::ranges::move(part, std::back_inserter(all));
    }
    return all;
}

std::vector<CommandSyntax> syntax_of(const Commands& commands) {
    std::vector<CommandSyntax> syntax;
    std::ranges::transform(commands, std::back_inserter(syntax), &Command::syntax);
    return syntax;
}

Reply no_permission(const Commands& commands) {
    const auto login = std::ranges::find_if(commands, [](const Command& command) {
        return command.secret && command.permissions == 0;
    });
    return Reply::error(sentences(
        fmt::format("You need the {} permission for that", mark("npc")),
        login == commands.end() ? "Ask whoever runs the server"
                                : fmt::format("Type {} first", mark(usage_of(login->syntax)))));
}

} // namespace

CommandTable::CommandTable(Commands contributed)
    : commands_{assemble(std::move(contributed), *this)}, grammar_{syntax_of(commands_)} {}

CommandTable::Ran CommandTable::run(std::string_view line, const Caller& caller,
                                    Stage& stage) const {
    const bool bare = LineReader{line, Dialect::chat}.at_end();
    const Parsed parsed = grammar_.parse(bare ? "help" : line, Dialect::chat);
    if (auto refused = refusal(parsed, caller)) {
        return {std::move(*refused)};
    }
    const Call call{caller, parsed, Dialect::chat, stage.scene(), stage, Attempt::first, line};
    Outcome outcome = dispatch(call);
    if (const auto excess = too_few_bodies_after(outcome.change, stage)) {
        outcome = Reply::error(*excess);
    }
    const bool took_effect = outcome.reply.kind != Reply::Kind::error || !outcome.change.empty();
    stage.apply(std::move(outcome.change), call.author());
    // A restart or a cue moves NPCs without changing the scene.
    stage.scheduler().read_news();
    stage.director().cast_bodies();
    return {std::move(outcome.reply), took_effect && !commands_[*parsed.command].secret};
}

Outcome CommandTable::run_in_file(std::string_view line, const Scene& scene, Stage& stage,
                                  Attempt attempt) const {
    const Parsed parsed = grammar_.parse(line, Dialect::file);
    const auto allowed = [this](std::size_t index) { return commands_[index].in_scenes; };
    const bool known = !parsed.candidates.empty();
    if (parsed.command ? !allowed(*parsed.command)
                       : known && std::ranges::none_of(parsed.candidates, allowed)) {
        const Command& command = commands_[parsed.command.value_or(parsed.candidates.front())];
        return Reply::error(fmt::format("{} does not describe a stage, so a scene cannot hold it",
                                        quote(usage_of(command.syntax, ""))));
    }
    if (parsed.command && commands_[*parsed.command].read_last && attempt == Attempt::first) {
        return Outcome::waiting_for(all_defined);
    }
    return dispatch({Caller{}, parsed, Dialect::file, scene, stage, attempt, line});
}

bool CommandTable::stands_alone(std::string_view word) const {
    return std::ranges::any_of(commands_, [&](const Command& command) {
        return command.stands_alone && command.first_word() == word;
    });
}

bool CommandTable::hints_at_secret(std::string_view word) const {
    std::vector<std::string_view> secrets;
    for (const Command& command : commands_) {
        if (command.secret) {
            secrets.push_back(command.first_word());
        }
    }
    return closest_word(word, secrets, 1).has_value();
}

std::optional<Reply> CommandTable::refusal(const Parsed& parsed, const Caller& caller) const {
    const Command* command = parsed.candidates.empty()
                                 ? nullptr
                                 : &commands_[parsed.command.value_or(parsed.candidates.front())];
    const std::uint32_t needed = command != nullptr ? command->permissions : npc_permission;
    if ((caller.permissions & needed) != needed) {
        return no_permission(commands_);
    }
    if (command != nullptr && command->console_only && caller.placement) {
        return Reply::error(
            fmt::format("{} works only at the server console", mark(command->first_word())));
    }
    return std::nullopt;
}

Outcome CommandTable::dispatch(const Call& call) const {
    if (!call.parsed.command) {
        return refuse_line(call.parsed, commands_, call.dialect);
    }
    return commands_[*call.parsed.command].run(call);
}

} // namespace troupe::commands
