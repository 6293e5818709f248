#include "commands/reply/conditions.hpp"

#include "routines/spelling.hpp"

#include <set>

namespace troupe::commands {
namespace {

using Mistake = routines::ConditionError::Kind;

std::string advice_on(Mistake mistake) {
    switch (mistake) {
    case Mistake::no_variable:
        return fmt::format("A variable belongs there, as in {}", mark("gold >= 5"));
    case Mistake::no_sign:
        return fmt::format("One of {} belongs there",
                           list_of({"==", "!=", "<", "<=", ">", ">=", "contains"}, "or"));
    case Mistake::no_literal:
        return "A value belongs there: a number, a word, or several words in single quotes";
    case Mistake::no_closing_bracket:
        return fmt::format("{} belongs there", list_of({"and", "or", ")"}, "or"));
    case Mistake::no_closing_quote:
        return "A single quote is not closed";
    case Mistake::no_weekday:
        return fmt::format("A weekday belongs there, such as {}", mark("sun"));
    case Mistake::no_hour:
        return fmt::format("An hour belongs there, such as {}",
                           list_of({"7", "7:30", "7pm"}, "or"));
    case Mistake::hour_as_text:
        return fmt::format("The hour is a number: compare it with {}", list_of({"<", ">="}, "or"));
    case Mistake::ambiguous_comma:
        return fmt::format("Its comma could be a decimal comma or mark thousands: write {} or {}",
                           mark("1.5"), mark("1500"));
    case Mistake::too_deep:
        return fmt::format("Brackets and {} go at most {} deep", mark("not"),
                           mark(routines::Condition::deepest));
    case Mistake::extra_word:
        break;
    }
    return fmt::format(
        "Join comparisons with {} or {}, and put a value of several words in single quotes",
        mark("and"), mark("or"));
}

Objection objection_to(const routines::ConditionError& error, std::string_view text) {
    const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
    const auto position =
        std::ranges::count_if(text.substr(0, error.position), starts_character) + 1;
    const std::string_view rest = text.substr(error.position);
    return {fmt::format("The condition {} goes wrong at position {}, {}", quote(text),
                        mark(position),
                        rest.empty() ? "its end" : "at " + quote(rest.substr(0, rest.find(' ')))),
            advice_on(error.kind)};
}

} // namespace

Verdict read_condition(routines::Condition& condition, std::string_view text) {
    auto parsed = routines::Condition::parse(text);
    if (const auto* error = std::get_if<routines::ConditionError>(&parsed)) {
        Objection objection = objection_to(*error, text);
        if (text.find(' ') == std::string::npos) {
            objection.advice =
                sentences(objection.advice, "Put double quotes around the whole condition");
        }
        return objection;
    }
    condition = std::get<routines::Condition>(std::move(parsed));
    return {};
}

std::string shown_value(const routines::Variable& variable, const routines::Facts& facts) {
    std::string value = facts.value_of(variable);
    if (variable.kind == routines::Variable::Kind::hour && !value.empty()) {
        return routines::digits_of(std::round(*routines::number_in(value) * 100) / 100);
    }
    return value;
}

std::string describe_values(const routines::Condition& condition, const routines::Facts& facts) {
    constexpr std::size_t most_shown = 6;
    std::set<std::string_view> shown;
    std::string text;
    for (const routines::Comparison& comparison : condition.comparisons()) {
        const routines::Variable& variable = comparison.variable;
        if (shown.size() < most_shown && shown.insert(variable.name).second) {
            const std::string value = shown_value(variable, facts);
            text += fmt::format("{}{} is {}", text.empty() ? "" : ", ", mark(variable.name),
                                value.empty() ? "empty" : mark(value));
        }
    }
    return text;
}

} // namespace troupe::commands
