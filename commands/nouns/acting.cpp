#include "commands/nouns/acting.hpp"
#include "commands/checks.hpp"
#include "commands/nouns/activity.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/references.hpp"
#include "commands/reply/names.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

Reply has_no_body(const Call& call, NpcNumber npc) {
    const std::string why = fmt::format("/npc why {}", number(npc));
    return refused_for({fmt::format("{} is {}", describe_npc(call.scene, npc),
                                    describe_activity(call.stage.live(), npc)),
                        fmt::format("{} tells how to bring it on", mark(why))});
}

Outcome say(const Call& call, NpcNumber npc) {
    const routes::LiveNpc live = call.stage.npc(npc);
    if (!live.has_body()) {
        return has_no_body(call, npc);
    }
    if (live.record().name.empty()) {
        return Reply::ok(fmt::format("NPC {} has no name, so it stays silent", mark(npc)));
    }
    act(call, {"say", {call.text(1)}}, npc);
    return Reply::ok(fmt::format("{} speaks", describe_npc(call.scene, npc)));
}

Outcome emote(const Call& call, NpcNumber npc) {
    const routes::LiveNpc live = call.stage.npc(npc);
    const std::string who = describe_npc(call.scene, npc);
    if (!live.has_body()) {
        return has_no_body(call, npc);
    }
    if (is_keyword(call.argument(1))) {
        const std::string& held = live.state().held_emote;
        act(call, {"emote"}, npc);
        return Reply::ok(held.empty() ? fmt::format("{} holds no emote", who)
                                      : fmt::format("{} ends {}", who, mark(held)));
    }
    if (const Verdict objection = check_emote(call, call.text(1))) {
        return refused_for(*objection);
    }
    act(call, {"emote", {call.text(1)}}, npc);
    return Reply::ok(fmt::format("{} plays {}", who, mark(call.text(1))));
}

Outcome list_emotes(const Call& call) {
    constexpr std::size_t per_line = 12;
    Reply reply;
    for (const bool held : {false, true}) {
        std::vector<std::vector<std::string>> lines;
        for (const auto& [name, is_held] : call.limits.world.emotes()) {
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

stage::Effect act(const Call& call, const routes::Action& action, NpcNumber npc) {
    return call.stage.act(action, {.npc = npc}, call.scene);
}

routes::Action action_from(const stage::ActionKind& kind, const Value& value) {
    const auto* words = std::get_if<Words>(&value);
    return {kind.name, words != nullptr ? *words : Words{words_of(value)}};
}

Check check_of(const stage::ActionKind& kind) {
    return [&kind](const Call& call, const Value& value) {
        return kind.check != nullptr ? kind.check(call.limits.world, action_from(kind, value).words)
                                     : Verdict{};
    };
}

std::string words_of(const routes::Action& action, Quoting quoted) {
    const Takes takes = stage::action_named(action.name).syntax.kind;
    Words words = action.words;
    if (takes == Takes::text || takes == Takes::assignment) {
        words.back() = quoted(words.back());
    }
    return fmt::format("{} {}", action.name, fmt::join(words, " "));
}

Commands acting_commands() {
    return {
        {.syntax = {{"say", npc_argument(), ValueSyntax{Takes::rest, "<text>"}}},
         .help = "Make an NPC speak the rest of the line, if it has a name",
         .example = "say guard Who goes there?",
         .run = on_npc(say)},
        {.syntax = {{"emote", npc_argument(), ValueSyntax{Takes::name, "<name>", {"none"}}}},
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
