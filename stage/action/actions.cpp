#include "stage/action/actions.hpp"

#include "routes/control.hpp"

#include <algorithm>

namespace troupe::stage {
namespace {

using routines::Quest;
using routines::Variable;
using Cause = Occasion::Cause;

// To bystanders an answer is a waypoint's line, so a player who asks again and again floods nobody.
Effect say(const Acting& acting, const Words& words) {
    using routes::LineKind;
    const LineKind kind = acting.cause == Cause::command ? LineKind::ordered : LineKind::waypoint;
    routes::LiveNpc{acting.cast, acting.npc}.say(words.front(), kind, acting.player);
    return {};
}

/// Without a word, it ends the one that is held.
Effect emote(const Acting& acting, const Words& words) {
    const routes::LiveNpc npc{acting.cast, acting.npc};
    words.empty() ? npc.end_emote() : npc.emote(words.front());
    return {};
}

Verdict check_settable(const routes::World& /*world*/, const Words& words) {
    const Variable variable{words.front()};
    if (variable.kind == Variable::Kind::free || variable.kind == Variable::Kind::routine_mode) {
        return {};
    }
    const char* instead = variable.is_time()        ? "/npc time"
                          : variable.is_about_npc() ? "/npc rule"
                                                    : "/npc quest";
    return Objection{
        fmt::format("Troupe keeps {} itself, so it cannot be set", quote(variable.name)),
        fmt::format("{} changes it", mark(instead))};
}

/// With an empty value, it unsets the variable.
Effect set(const Acting& acting, const Words& words) {
    const Variable variable{words.front()};
    Effect effect{Change{}, check_settable(acting.cast.world, words)};
    if (variable.kind == Variable::Kind::free) {
        effect.change->put<kinds::Variables>(variable.name, unless_plain(words.back()));
    } else if (const auto npc = acting.scene.cast.with_key(variable.subject);
               npc && !effect.refusal) {
        effect.change->put<kinds::Modes>(*npc, unless_plain(words.back()));
    } else if (!effect.refusal) {
        effect.refusal = {fmt::format("There is no NPC with the key {}", quote(variable.subject))};
    }
    return effect;
}

/// A waypoint's cue waits for the end of the frame, so the order of arrivals does not matter.
Effect signal(const Acting& acting, const Words& words) {
    routes::Cue& cue = acting.cast.cues.named(words.front());
    Effect effect;
    acting.cause == Cause::waypoint ? acting.cast.cues.signalled.push_back(&cue)
                                    : routes::control::raise(acting.cast, cue, &effect.released);
    return effect;
}

Quest turned(const Quest& quest, const Words& words) {
    using State = Quest::State;
    const std::string& turn = words.at(1);
    if (turn == "start") {
        return quest.state == State::active ? quest : Quest{State::active};
    }
    if (turn == "step") {
        return {quest.state == State::notstarted ? State::active : quest.state, words.at(2)};
    }
    return turn == "reset" ? Quest{}
                           : Quest{turn == "fail" ? State::failed : State::completed, quest.step};
}

Effect turn_quest(const Acting& acting, const Words& words) {
    const Quest& before = routines::record_in(acting.scene.story.quests, words.front());
    Effect effect{Change{}};
    effect.change->put<kinds::Quests>(words.front(), unless_plain(turned(before, words)));
    return effect;
}

} // namespace

std::span<const ActionKind> all_actions() {
    using routes::World;
    static const std::vector<ActionKind> table{
        {.name = "say",
         .syntax = {Takes::text, "<text>"},
         .help = "Speak one word or one quoted text",
         .run = say},
        {.name = "emote",
         .syntax = {Takes::name, "<name>"},
         .help = "Play an emote",
         .check = [](const World& world,
                     const Words& words) { return check_emote(world, words[0]); },
         .run = emote},
        {.name = "set",
         .syntax = {Takes::assignment, "<var> <value>"},
         .help = "Set a variable",
         .check = check_settable,
         .run = set},
        {.name = "signal",
         .syntax = {Takes::name, "<cue>"},
         .help = "Raise a cue",
         .check = [](const World&, const Words& words) { return check_cue(words[0]); },
         .run = signal},
        {.name = "quest",
         .syntax = {Takes::quest_turn, "<id> start|step <step>|complete|fail|reset"},
         .help = "Change a quest",
         .run = turn_quest},
    };
    return table;
}

const ActionKind& action_named(std::string_view name) {
    return *std::ranges::find(all_actions(), name, &ActionKind::name);
}

Verdict check_cue(const std::string& cue) {
    if (cue != routes::player_cue) {
        return std::nullopt;
    }
    return Objection{fmt::format("{} cannot be a cue, since {} waits for a player", quote(cue),
                                 mark("await player")),
                     "Choose another word"};
}

Verdict check_emote(const routes::World& world, const std::string& emote) {
    if (world.emotes().contains(emote)) {
        return std::nullopt;
    }
    std::vector<std::string_view> known;
    for (const auto& [name, held] : world.emotes()) {
        known.push_back(name);
    }
    const std::string meant = probably_meant(emote, known);
    return Objection{.fault = fmt::format("This game has no emote {}", quote(emote)),
                     .advice =
                         meant.empty() ? fmt::format("{} lists them", mark("/npc emotes")) : meant,
                     .host_lacks = true};
}

} // namespace troupe::stage
