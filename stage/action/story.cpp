// What changes the story, and cues.
#include "base/number.hpp"
#include "routes/control.hpp"
#include "routines/spelling.hpp"
#include "stage/action/entries.hpp"

namespace troupe::stage {
namespace {

using routines::Quest;
using routines::Variable;
using Cause = Occasion::Cause;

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
Effect assign(const Acting& acting, const Words& words) {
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

/// Reports the new value after `cause`.
Effect assign_number(const Acting& acting, double value, const std::string& cause) {
    const std::string& name = acting.words.front();
    // To 15 digits, so that tenths add up.
    const std::string digits =
        routines::digits_of(*to_number<double>(fmt::format("{:.15g}", value + 0.0)));
    Effect effect = assign(acting, {name, digits});
    effect.report = Reply::ok(fmt::format("{}{} = {}", cause, mark(name), mark(digits)));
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
    const std::string& held = routines::record_in(acting.scene.story.variables, name);
    const auto before = held.empty() ? 0 : routines::number_in(held);
    if (!before) {
        return {.refusal = {{fmt::format("{} is {}, which is no number", mark(name), quote(held)),
                             mark(fmt::format("/npc set {} 0", name)) + " makes it one"}}};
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

Effect turn_quest(const Acting& acting) {
    const Words& words = acting.words;
    const Quest& before = routines::record_in(acting.scene.story.quests, words.front());
    Effect effect{Change{}};
    effect.change->put<kinds::Quests>(words.front(), unless_plain(turned(before, words)));
    return effect;
}

} // namespace

std::vector<ActionKind> story_actions() {
    const ActionKind::Parameter variable{{Takes::variable, "<var>"}};
    return {
        {.name = "set",
         .option = {{{Takes::assignment, "<var> <value>"}, "Set a variable"}},
         .check = check_settable,
         .run = [](const Acting& acting) { return assign(acting, acting.words); }},
        {.name = "add",
         .typed = {{{variable, {{Takes::number, "<n>", {}, -1e12, 1e12}}},
                    "Add to a variable, or with a minus take from it",
                    "add gold -2"}},
         .check = check_countable,
         .run = add},
        {.name = "roll",
         .typed = {{{variable, {{Takes::dice, "<dice>"}}},
                    "Roll dice into a variable, and tell the result",
                    "roll luck 2d6+1"}},
         .check = check_countable,
         .run = roll},
        {.name = "signal",
         .option = {{{Takes::name, "<cue>"}, "Raise a cue"}},
         .check = [](const routes::World&, const Words& words) { return check_cue(words[0]); },
         .run = signal},
        {.name = "quest",
         .option = {{{Takes::quest_turn, "<id> start|step <step>|complete|fail|reset"},
                     "Change a quest"}},
         .run = turn_quest},
    };
}

Verdict check_cue(const std::string& cue) {
    if (cue != routes::player_cue) {
        return std::nullopt;
    }
    return Objection{fmt::format("{} cannot be a cue, since {} waits for a player", quote(cue),
                                 mark("await player")),
                     "Choose another word"};
}

} // namespace troupe::stage
