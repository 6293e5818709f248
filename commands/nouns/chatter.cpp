#include "base/text.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/reply/names.hpp"
#include "commands/several.hpp"

#include <fmt/format.h>

namespace troupe::commands {
namespace {

using routes::Chatter;

const Chatter& chatter_of(const Call& call, NpcNumber npc) {
    return call.scene.cast.at(npc).chatter;
}

std::string summary(const Call& call, NpcNumber npc, const Chatter& chatter) {
    const auto [least, most] = chatter.every;
    return fmt::format("{} has {} of chatter, and says one every {}{}",
                       describe_npc(call.scene, npc), count(chatter.lines.size(), "line"),
                       mark(least), least == most ? "" : " to " + mark(most));
}

Outcome with_chatter(const Call& call, NpcNumber npc, Chatter chatter) {
    routes::Npc record = call.scene.cast.at(npc);
    Outcome outcome = Reply::ok(summary(call, npc, chatter));
    if (record.name.empty() && !chatter.lines.empty()) {
        outcome.reply.add("It stays silent until it has a name");
    }
    record.chatter = std::move(chatter);
    outcome.change.put<kinds::Npcs>(npc, std::move(record));
    return outcome;
}

Outcome add_chatter(const Call& call, NpcNumber npc) {
    constexpr std::size_t most_lines = 100;
    const std::string& line = call.text(1);
    Chatter chatter = chatter_of(call, npc);
    if (line.size() > longest_text) {
        return refused_for({fmt::format("The line {} is too long", quote(line)),
                            fmt::format("The limit is {} bytes", mark(longest_text))});
    }
    if (std::ranges::count(chatter.lines, line) > 0) {
        return Reply::ok(fmt::format("{} already has that line", describe_npc(call.scene, npc)));
    }
    if (chatter.lines.size() == most_lines) {
        return refused_for({fmt::format("An NPC can have {} of chatter", count(most_lines, "line")),
                            "Delete one first"});
    }
    chatter.lines.push_back(line);
    return with_chatter(call, npc, std::move(chatter));
}

Outcome pace_chatter(const Call& call, NpcNumber npc) {
    return with_chatter(call, npc,
                        {chatter_of(call, npc).lines, std::get<TimeRange>(call.argument(1))});
}

Outcome delete_chatter(const Call& call, NpcNumber npc) {
    Chatter chatter = chatter_of(call, npc);
    if (call.whole(1) < 1 || call.whole(1) > std::ssize(chatter.lines)) {
        return refused_for(
            {fmt::format("There is no line {}", quote(fmt::to_string(call.whole(1)))),
             summary(call, npc, chatter)});
    }
    chatter.lines.erase(chatter.lines.begin() + static_cast<std::ptrdiff_t>(call.whole(1) - 1));
    return with_chatter(call, npc, std::move(chatter));
}

Outcome clear_chatter(const Call& call, NpcNumber npc) {
    return with_chatter(call, npc, {});
}

Outcome list_chatter(const Call& call, NpcNumber npc) {
    Reply reply = Reply::ok(summary(call, npc, chatter_of(call, npc)));
    for (const std::string& line : chatter_of(call, npc).lines) {
        reply.add(fmt::format("  {}: \"{}\"", mark(reply.lines.size()), mark(line)));
    }
    return reply;
}

} // namespace

Commands chatter_commands() {
    return {
        {.syntax = {{"chatter", who_argument(), "add", ValueSyntax{Takes::rest, "<text>"}}},
         .help = "Add a line that it says now and then while a player is in range",
         .example = "chatter guard add Quiet night.",
         .run = on_each(add_chatter, "Added the line to the chatter of"),
         .in_scenes = true},
        {.syntax = {{"chatter", who_argument(), "every",
                     ValueSyntax{.kind = Takes::duration,
                                 .label = "<time>",
                                 .least = 100,
                                 .most = longest_wait}}},
         .help = "Set the time between its lines; 20s-40s unless given",
         .example = "chatter guard every 10s-30s",
         .run = on_each(pace_chatter, "Set the time between the lines of"),
         .in_scenes = true},
        {.syntax = {{"chatter", who_argument()}},
         .help = "List its lines",
         .example = "chatter guard",
         .run = show_each(list_chatter)},
        {.syntax = {{"chatter", who_argument(), "delete", ValueSyntax{Takes::whole, "<n>"}}},
         .help = "Delete one line",
         .example = "chatter guard delete 1",
         .run = on_each(delete_chatter, "Deleted that line from the chatter of")},
        {.syntax = {{"chatter", who_argument(), "clear"}},
         .help = "Delete all its lines",
         .example = "chatter guard clear",
         .run = on_each(clear_chatter, "Cleared the chatter of")},
    };
}

} // namespace troupe::commands
