#include "commands/reply/mistakes.hpp"

#include "base/text.hpp"
#include "commands/grammar/conversion.hpp"

namespace troupe::commands {
namespace {

using Error = ParseError::Kind;

std::string meant(std::string_view suggestion) {
    return suggestion.empty() ? "" : fmt::format("You probably meant {}", mark(suggestion));
}

std::string range_of(const ValueSyntax& syntax) {
    const bool bounded = syntax.most < ValueSyntax{}.most;
    return bounded ? fmt::format(" from {} to {}", mark(syntax.least), mark(syntax.most)) : "";
}

std::string three_numbers() {
    return fmt::format("three numbers from {} to {}", mark(-farthest_coordinate),
                       mark(farthest_coordinate));
}

std::string kind_of(const ValueSyntax& syntax) {
    switch (syntax.kind) {
    case Takes::whole:
        return "a whole number" + range_of(syntax);
    case Takes::number:
        return "a number" + range_of(syntax);
    case Takes::duration:
        return fmt::format(
            "a time from {} to {} hours, such as {} (milliseconds), {}, {} or the range {}",
            mark(fmt::format("{}s", syntax.least / 1e3)), mark(syntax.most / 3600e3), mark("3000"),
            mark("1.5s"), mark("2m"), mark("2s-5s"));
    case Takes::position:
        return three_numbers() + ", an NPC, a place or a player";
    case Takes::name:
        return "one word that starts with a letter and goes on with letters, digits, _ or -";
    case Takes::reference:
        return std::string{syntax.meaning};
    case Takes::text:
    case Takes::rest:
    case Takes::words:
        return "a text";
    case Takes::word:
        return "one word of letters, digits, _ or -";
    case Takes::variable:
        return fmt::format("the name of a variable, such as {} or {}", mark("gold"),
                           mark("maya.mood"));
    case Takes::names:
        return fmt::format("names with commas between them, such as {}", mark("morning,night"));
    case Takes::hour:
        return fmt::format("an hour before 24:00, such as {}",
                           list_of({"7", "7.5", "7:30", "7:30pm"}, "or"));
    case Takes::hours:
        return fmt::format("two hours, such as {}", list_of({"9-17", "22-6", "7:30am-1pm"}, "or"));
    case Takes::weekdays:
        return fmt::format("weekdays, such as {} or {}", mark("sat"), mark("mon-fri,sun"));
    case Takes::span:
        return fmt::format("a length of time, such as {}", list_of({"90m", "2h", "3d"}, "or"));
    case Takes::assignment:
        return fmt::format("a variable and its value, such as {}", mark("gold 5"));
    case Takes::quest_turn:
        return fmt::format("a quest, and then {}",
                           list_of({"start", "step <step>", "complete", "fail", "reset"}, "or"));
    case Takes::who:
        return syntax.meaning.empty()
                   ? fmt::format("the number or the key of an NPC, its name, a group, {} or {}, or "
                                 "several with commas between them",
                                 mark("this"), mark("all"))
                   : std::string{syntax.meaning};
    case Takes::moment:
        return fmt::format("an hour such as {}, a daypart or a weekday", mark("7:30pm"));
    case Takes::for_player:
    case Takes::player:
        return fmt::format("a player's name or the start of it, {} or {}", mark("@<slot>"),
                           mark("me"));
    case Takes::where:
        return fmt::format("{}, {}, {}, an NPC, a place, a player, or {} and {}", mark("here"),
                           mark("there"), mark("me"), mark("at"), three_numbers());
    case Takes::pace:
        return fmt::format("{}, {}, {} and a time, or {} and a number from {} to {}", mark("walk"),
                           mark("run"), mark("in"), mark("speed"), mark(lowest_speed),
                           mark(highest_speed));
    case Takes::dice:
        return fmt::format("at most {} dice of at most {} sides, such as {}", mark(most_dice),
                           mark(most_sides), list_of({"d20", "2d6+1", "3d6-2"}, "or"));
    case Takes::flag:
    case Takes::keyword:
        break;
    }
    return "";
}

std::string what_it_takes(const ValueSyntax& syntax) {
    const std::string keywords = list_of({syntax.keywords.begin(), syntax.keywords.end()}, "or");
    const std::string kind = kind_of(syntax);
    return fmt::format("It takes {}{}{}", keywords, keywords.empty() || kind.empty() ? "" : ", or ",
                       kind);
}

Objection objection_to_value(const ParseError& error) {
    const std::string owner = error.option != nullptr       ? quote(error.option->name)
                              : error.wanted->label.empty() ? "the last word"
                                                            : mark(error.wanted->label);
    const auto fault = [&](std::string_view reason) {
        return fmt::format("The value {} for {} {}", quote(error.word), owner, reason);
    };
    const std::string takes = what_it_takes(*error.wanted);
    switch (error.fault) {
    case Fault::wrong_kind:
        return {fault("cannot be used"), sentences(takes, meant(error.suggestion))};
    case Fault::incomplete:
        return {fmt::format("The line ends before the value for {} does", owner), takes};
    case Fault::not_finite:
        return {fault("is not a finite number"), takes};
    case Fault::out_of_range:
        return {fault("is out of range"), takes};
    case Fault::backwards:
        return {fault("ends before it starts"),
                fmt::format("Put the shorter time first, as in {}", mark("2s-5s"))};
    case Fault::ambiguous_comma:
        return {fault("is ambiguous: its comma could be a decimal comma or mark thousands"),
                fmt::format("Write it like {} or like {}", mark("1.5"), mark("1500"))};
    case Fault::empty:
        return {fmt::format("The text for {} is empty", owner), takes};
    case Fault::too_long:
        return {fault("is too long"),
                fmt::format("The limit is {} bytes", mark(longest_of(*error.wanted)))};
    case Fault::not_utf8:
        return {fault("is not UTF-8 text"), "Leave out the letters shown as ?"};
    case Fault::control_character:
        return {fault("has a control character in it"), "Leave out what is shown as ?"};
    case Fault::reserved:
        return {fault("is a keyword, and names nothing"),
                error.wanted->kind == Takes::name ? "Choose another word" : takes};
    }
    return {fault("cannot be used"), takes};
}

Objection objection_to_option(const ParseError& error) {
    Objection objection{fmt::format("Unknown option {}", quote(error.word)),
                        meant(error.suggestion)};
    // It was copied from a reply, whose sentence ended there.
    if (error.word == "." || error.word.ends_with("'.")) {
        objection.advice = "Leave out the full stop after the closing quote";
    } else if (error.option != nullptr && error.option->value.kind == Takes::text) {
        const std::string example = fmt::format("{} \"two words\"", error.option->name);
        const std::string quotes =
            fmt::format("Put quotes around a text of several words: {}", mark(example));
        objection.advice = objection.advice.empty() ? quotes : sentences(objection.advice, quotes);
    }
    return objection;
}

} // namespace

Objection objection_to(const ParseError& error) {
    switch (error.kind) {
    case Error::unknown_command:
        return {fmt::format("Unknown command {}", quote(error.word)), meant(error.suggestion)};
    case Error::unknown_word:
        return {fmt::format("The word {} does not fit here", quote(error.word)),
                meant(error.suggestion)};
    case Error::missing_argument:
        return {"The command is not complete"};
    case Error::extra_word:
        return {fmt::format("The word {} is one too many", quote(error.word))};
    case Error::unknown_option:
        return objection_to_option(error);
    case Error::missing_value:
        return {.fault = fmt::format("The option {} has no value", quote(error.option->name)),
                .advice = what_it_takes(*error.wanted),
                .fixed_warning = fmt::format("Route option {} has no value - stopped here",
                                             quote(error.option->name))};
    case Error::bad_value:
        break;
    }
    return objection_to_value(error);
}

Reply stopped_at(const Objection& objection, Origin origin) {
    if (origin == Origin::file) {
        return refused_for(objection);
    }
    if (!objection.fixed_warning.empty()) {
        return Reply::warning(objection.fixed_warning);
    }
    return {objection.grave ? Reply::Kind::error : Reply::Kind::warning,
            {sentences(objection.fault + " - stopped here", objection.advice)}};
}

} // namespace troupe::commands
