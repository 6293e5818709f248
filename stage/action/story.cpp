// What changes the story, and cues.
#include "base/number.hpp"
#include "routes/control.hpp"
#include "routines/spelling.hpp"
#include "stage/action/entries.hpp"
#include "stage/action/runs.hpp"
#include "stage/action/triggers.hpp"
#include "stage/scene/sizes.hpp"

namespace troupe::stage {
namespace {

using routines::Quest;
using routines::Variable;
using Cause = Occasion::Cause;

Verdict check_settable(const routes::World& /*world*/, const Words& words) {
    const Variable variable{words.front()};
    if (variable.kind == Variable::Kind::free || variable.kind == Variable::Kind::routine_mode ||
        variable.kind == Variable::Kind::personal) {
        return {};
    }
    const char* instead = variable.is_time()        ? "/npc time"
                          : variable.is_about_npc() ? "/npc rule"
                                                    : "/npc quest";
    return Objection{
        fmt::format("Troupe keeps {} itself, so it cannot be set", quote(variable.name)),
        fmt::format("{} changes it", mark(instead))};
}

Named<routines::Recollection> recollection_of(const Acting& acting, const Variable& variable) {
    const bool in_file = acting.cause == Cause::file;
    auto [character, objection] = find_character({acting.scene,
                                                  in_file ? nullptr : &acting.cast,
                                                  acting.admin,
                                                  {},
                                                  acting.player,
                                                  acting.action.is_step},
                                                 variable.subject);
    return {character ? std::optional{routines::Recollection{*character, variable.own_name()}}
                      : std::nullopt,
            std::move(objection)};
}

Effect remember(const Acting& acting, const Variable& variable, const std::string& value) {
    const auto [key, objection] = recollection_of(acting, variable);
    if (!key) {
        return {.refusal = objection};
    }
    Effect effect{Change{}};
    effect.change->put<kinds::Memories>(*key, unless_plain(value));
    const auto excess = too_large_after(*effect.change, acting.scene);
    return excess ? Effect{.refusal = Objection{*excess}} : effect;
}

std::string value_held(const Acting& acting, const Variable& variable) {
    if (variable.kind != Variable::Kind::personal) {
        return routines::record_in(acting.scene.story.variables, variable.name);
    }
    const auto key = recollection_of(acting, variable).thing;
    return key && acting.scene.story.memories.contains(*key) ? acting.scene.story.memories.at(*key)
                                                             : "";
}

/// With an empty value, it unsets the variable.
Effect assign(const Acting& acting, const Words& words) {
    const Variable variable{words.front()};
    if (variable.kind == Variable::Kind::personal) {
        return remember(acting, variable, words.back());
    }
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

/// Reports the new value after `cause`.
Effect assign_number(const Acting& acting, double value, const std::string& cause) {
    const std::string& name = acting.words.front();
    // To 15 digits, so that tenths add up.
    const std::string digits =
        routines::digits_of(*to_number<double>(fmt::format("{:.15g}", value + 0.0)));
    Effect effect = assign(acting, {name, digits});
    const bool is_personal = effect.change && !effect.change->of<kinds::Memories>().empty();
    effect.report = Reply::ok(fmt::format(
        "{}{} = {}", cause,
        is_personal ? mark(effect.change->of<kinds::Memories>().front().key) : mark(name),
        mark(digits)));
    return effect;
}

Verdict check_countable(const routes::World& world, const Words& words) {
    if (Variable{words.front()}.kind == Variable::Kind::routine_mode) {
        return Objection{fmt::format("{} names a profile, and is no number", quote(words.front()))};
    }
    return check_settable(world, words);
}

Effect add(const Acting& acting) {
    constexpr double largest = 1e15;
    const std::string& name = acting.words.front();
    const std::string held = value_held(acting, Variable{name});
    const auto before = held.empty() ? 0 : routines::number_in(held);
    if (!before) {
        return {.refusal = {{fmt::format("{} is {}, which is no number", mark(name), quote(held)),
                             mark_command("set {} 0", name) + " makes it one"}}};
    }
    const double sum = *before + *to_number<double>(acting.words.back());
    if (std::abs(sum) > largest) {
        return {.refusal = {{fmt::format("{} would pass {}", mark(name), mark(largest))}}};
    }
    return assign_number(acting, sum, "");
}

/// The grammar has read the dice: a count if any, `d`, the sides, and a signed number if any.
Effect roll(const Acting& acting) {
    const std::string_view dice = acting.words.back();
    const std::size_t letter = dice.find('d');
    const std::size_t sign = std::min(dice.find_first_of("+-"), dice.size());
    const auto sides = *to_number<std::size_t>(dice.substr(letter + 1, sign - letter - 1));
    double sum = to_number<double>(dice.substr(sign)).value_or(0);
    for (int left = to_number<int>(dice.substr(0, letter)).value_or(1); left > 0; --left) {
        sum += static_cast<double>(acting.cast.chance.below(sides) + 1);
    }
    return assign_number(acting, sum, fmt::format("Rolled {}: ", mark(dice)));
}

/// A waypoint's cue waits for the end of the frame, so the order of arrivals does not matter.
Effect signal(const Acting& acting) {
    routes::Cue& cue = acting.cast.cues.named(acting.words.front());
    Effect effect;
    if (acting.cause == Cause::waypoint) {
        acting.cast.cues.signalled.push_back(&cue);
    } else {
        routes::control::raise(acting.cast, cue, &effect.moved);
    }
    acting.means.runs.note_cue(acting.words.front(), acting);
    acting.means.triggers.note_cue(acting.words.front(), acting);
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

Effect turn_quest(const Acting& acting) {
    const Words& words = acting.words;
    const Quest& before = routines::record_in(acting.scene.story.quests, words.front());
    Effect effect{Change{}};
    effect.change->put<kinds::Quests>(words.front(), unless_plain(turned(before, words)));
    return effect;
}

Effect switch_profile(const Acting& acting) {
    Effect effect{Change{}};
    for (const NpcNumber npc : acting.npcs) {
        effect.change->put<kinds::Modes>(
            npc, unless_plain(acting.words.empty() ? "" : acting.words.front()));
    }
    return effect;
}

Effect set_time(const Acting& acting) {
    using namespace routines;
    const std::string& word = acting.words.front();
    const GameTime now = acting.scene.story.clock.now();
    const Timekeeping& timekeeping = acting.scene.town.timekeeping;
    GameTime time = midnight_before(now);
    if (const auto hour = hour_in(word)) {
        time += *hour;
    } else if (const auto weekday = weekday_named(word)) {
        time = now + static_cast<int>((*weekday + 7 - weekday_of(now)) % 7) * one_day;
    } else if (Verdict objection = check_daypart(timekeeping, word)) {
        return {.refusal = {{fmt::format("{} is no hour, weekday or daypart", quote(word)),
                             objection->advice}}};
    } else {
        time += timekeeping.daypart_named(word)->start;
    }
    if (Verdict objection = check_time(time)) {
        return {.refusal = std::move(objection)};
    }
    Effect effect{Change{}};
    effect.change->clock = {Clock{time}};
    effect.change->walk = acting.words.size() > 1;
    return effect;
}

} // namespace

std::vector<ActionKind> story_actions() {
    const ActionKind::Parameter variable{{Takes::variable, "<var>"}};
    return {
        {.name = "unset",
         .typed = {{variable}},
         .command = Command::its_nouns,
         .check = check_settable,
         .run =
             [](const Acting& acting) {
                 return assign(acting, {acting.words.front(), ""});
             }},
        {.name = "routine",
         .typed = {{who_parameter(),
                    {{.kind = Takes::text, .label = "<profile>", .least = 0}, true}}},
         .command = Command::its_nouns,
         .run = switch_profile},
        {.name = "time set",
         .typed = {{{{Takes::moment, "<hour>|<daypart>|<weekday>"}},
                    {{.kind = Takes::keyword, .keywords = {"walk"}}, true}}},
         .command = Command::its_nouns,
         .run = set_time},
        {.name = "set",
         .typed = {{variable,
                    {{.kind = Takes::rest, .label = "<value>", .least = 0, .most = longest_text}}}},
         .command = Command::its_nouns,
         .option = {{{Takes::assignment, "<var> <value>"}, "Set a variable"}},
         .check = check_settable,
         .run = [](const Acting& acting) { return assign(acting, acting.words); }},
        {.name = "add",
         .typed = {{variable, {{Takes::number, "<n>", {}, -1e12, 1e12}}},
                   "Add to a variable, or with a minus take from it",
                   "add gold -2"},
         .check = check_countable,
         .run = add},
        {.name = "roll",
         .typed = {{variable, {{Takes::dice, "<dice>"}}},
                   "Roll dice into a variable, and tell the result",
                   "roll luck 2d6+1"},
         .check = check_countable,
         .run = roll},
        {.name = "signal",
         .typed = {{{{Takes::name, "<cue>"}}}},
         .command = Command::its_nouns,
         .option = {{{Takes::name, "<cue>"}, "Raise a cue"}},
         .check = [](const routes::World&, const Words& words) { return check_cue(words[0]); },
         .run = signal},
        {.name = "quest",
         .typed = {{{{Takes::quest_turn, "<id> start|step <step>|complete|fail|reset"}}}},
         .command = Command::its_nouns,
         .option = {{{Takes::quest_turn, "<id> start|step <step>|complete|fail|reset"},
                     "Change a quest"}},
         .run = turn_quest},
    };
}

} // namespace troupe::stage
