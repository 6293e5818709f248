#include "commands/verbs/checks.hpp"
#include "commands/verbs/references.hpp"
#include "commands/verbs/verbs.hpp"
#include "commands/writing/listings.hpp"

namespace troupe::commands {
namespace {

using routes::NpcNumber;

Reply has_no_body(const Call& call, NpcNumber npc) {
    const std::string why = fmt::format("/npc why {}", routes::number(npc));
    return refused_for(
        {fmt::format("{} is {}", describe_npc(call.scene, npc), describe_activity(call.stage, npc)),
         fmt::format("{} tells how to bring it on", mark(why))});
}

Outcome say(const Call& call, NpcNumber npc) {
    const routes::Performer performer = call.stage.director().performer(npc);
    if (!performer.has_body()) {
        return has_no_body(call, npc);
    }
    if (performer.npc().name.empty()) {
        return Reply::ok(fmt::format("NPC {} has no name, so it stays silent", mark(npc)));
    }
    performer.say(call.text(1), routes::LineKind::ordered);
    return Reply::ok(fmt::format("{} speaks", describe_npc(call.scene, npc)));
}

Outcome emote(const Call& call, NpcNumber npc) {
    const routes::Performer performer = call.stage.director().performer(npc);
    const std::string who = describe_npc(call.scene, npc);
    if (!performer.has_body()) {
        return has_no_body(call, npc);
    }
    if (is_keyword(call.argument(1))) {
        const std::string& held = performer.actor().held_emote;
        performer.end_emote();
        return Reply::ok(held.empty() ? fmt::format("{} holds no emote", who)
                                      : fmt::format("{} ends {}", who, mark(held)));
    }
    Reply reply = Reply::ok(fmt::format("{} plays {}", who, mark(call.text(1))));
    if (const Verdict objection = check_emote(call, call.text(1), reply)) {
        return refused_for(*objection);
    }
    performer.play(call.text(1));
    return reply;
}

Outcome list_emotes(const Call& call) {
    constexpr std::size_t per_line = 12;
    Reply reply;
    for (const bool held : {false, true}) {
        std::vector<std::vector<std::string>> lines;
        for (const auto& [name, is_held] : call.stage.emotes()) {
            if (is_held == held) {
                const bool full = lines.empty() || lines.back().size() == per_line;
                (full ? lines.emplace_back() : lines.back()).push_back(name);
            }
        }
        for (const auto& names : lines) {
            reply.add(
                fmt::format("{}: {}", held ? "Held until ended" : "Played once", list_of(names)));
        }
    }
    return reply.lines.empty() ? Reply::ok("This game has no emotes") : reply;
}

} // namespace

Commands acting_commands() {
    return {
        {.syntax = {{"say", npc_argument(), ValueSyntax{Kind::rest, "<text>"}}},
         .help = "Make an NPC speak the rest of the line, if it has a name",
         .example = "say guard Who goes there?",
         .run = on_npc(say)},
        {.syntax = {{"emote", npc_argument(), ValueSyntax{Kind::name, "<name>", {"none"}}}},
         .help = "Play an emote, or end the one that is held",
         .example = "emote guard salute",
         .run = on_npc(emote)},
        {.syntax = {{"emotes"}},
         .help = "List this game's emotes",
         .example = "emotes",
         .run = list_emotes},
    };
}

} // namespace troupe::commands
