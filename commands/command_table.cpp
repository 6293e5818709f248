#include "commands/command_table.hpp"

#include "commands/grammar/line_reader.hpp"
#include "commands/meanings.hpp"
#include "commands/notices.hpp"
#include "commands/reply/doubts.hpp"
#include "commands/reply/mistakes.hpp"
#include "commands/reply/usage.hpp"
#include "commands/symbols.hpp"
#include "stage/scene/sizes.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

std::vector<CommandSyntax> syntax_of(const Commands& commands) {
    std::vector<CommandSyntax> syntax;
    std::ranges::transform(commands, std::back_inserter(syntax), &Command::syntax);
    return syntax;
}

} // namespace

CommandTable::CommandTable(Commands commands, Stage& stage, Pager& pager)
    : commands_{std::move(commands)}, grammar_{syntax_of(commands_)}, stage_{stage}, pager_{pager} {
}

Parsed CommandTable::parse(std::string_view line) const {
    return grammar_.parse(LineReader{line, Origin::chat}.at_end() ? "help" : line, Origin::chat);
}

const Command* CommandTable::likeliest(const Parsed& parsed) const {
    return parsed.candidates.empty()
               ? nullptr
               : &commands_[parsed.command.value_or(parsed.candidates.front())];
}

CommandTable::Ran CommandTable::run(std::string_view line, const Parsed& parsed,
                                    const Caller& caller) const {
    stage::Footprint footprint;
    const Call call{caller, parsed, Origin::chat,   stage_.scene(), stage_.limits(),
                    stage_, pager_, Attempt::first, line,           &footprint};
    Outcome outcome = dispatch(call);
    if (const auto excess = too_few_bodies_after(outcome.change, call.scene, call.limits.world)) {
        outcome = Reply::error(*excess);
    }
    const bool took_effect = outcome.reply.kind != Reply::Kind::error || !outcome.change.empty();
    if (took_effect) {
        outcome.reply.append(std::move(outcome.doubts));
    }
    stage_.apply(std::move(outcome.change), call.author());
    outcome.reply.append(stage_.take_remarks());
    stage_.note_moves();
    if (!took_effect || commands_[*parsed.command].secret) {
        return {std::move(outcome.reply)};
    }
    return {std::move(outcome.reply), true, notices_of(call, commands_[*parsed.command])};
}

Outcome CommandTable::run_in_file(std::string_view line, const Scene& scene,
                                  Attempt attempt) const {
    const Parsed parsed = grammar_.parse(line, Origin::file);
    const auto allowed = [this](std::size_t index) { return commands_[index].in_scenes; };
    const Command* command = likeliest(parsed);
    if (parsed.command ? !command->in_scenes
                       : command != nullptr && std::ranges::none_of(parsed.candidates, allowed)) {
        return Reply::error(fmt::format("{} does not describe a stage, so a scene cannot hold it",
                                        quote(usage_of(command->syntax, ""))));
    }
    if (parsed.command && command->read_last && attempt == Attempt::first) {
        return Outcome::waiting_for(all_defined);
    }
    return dispatch(
        {Caller{}, parsed, Origin::file, scene, stage_.limits(), stage_, pager_, attempt, line});
}

Outcome CommandTable::dispatch(const Call& call) const {
    if (!call.parsed.command) {
        return refuse_line(call.parsed, commands_, call.origin);
    }
    Outcome outcome = commands_[*call.parsed.command].run(call);
    if (const auto excess = too_large_after(outcome.change, call.scene)) {
        outcome = Reply::error(*excess);
    }
    outcome.doubts.append(warnings_of(call.parsed.doubts));
    return outcome;
}

Reply refuse_line(const Parsed& parsed, const Commands& commands, Origin origin) {
    Objection objection = objection_to(*parsed.error);
    if (parsed.error->kind == ParseError::Kind::unknown_command) {
        const std::string meant = advice_by_meaning(parsed.error->word, commands, origin);
        objection.advice = meant.empty() ? objection.advice : meant;
    }
    std::vector<std::string> usages;
    for (const std::size_t index : parsed.candidates) {
        if (origin == Origin::chat || commands[index].in_scenes) {
            const Command& command = commands[index];
            usages.push_back(
                usage_of(command.syntax, origin == Origin::chat ? command.prefix() : ""));
        }
    }
    if (objection.advice.empty()) {
        objection.advice = usages.empty() ? fmt::format("{} lists the commands", mark("/npc help"))
                                          : fmt::format("Write {}", list_of(usages, "or"));
    }
    return refused_for(objection);
}

} // namespace troupe::commands
