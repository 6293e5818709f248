// Reading each kind of value.
#include "commands/grammar/line_reader.hpp"

#include "base/text.hpp"
#include "commands/grammar/hours.hpp"
#include "commands/grammar/line_rules.hpp"
#include "commands/grammar/single_quotes.hpp"

#include <array>

namespace troupe::commands {
namespace {

/// Takes one word by `rule`, unless the rule or `convert` finds fault with it.
Converted take_converted(LineReader& reader, const auto& rule, const auto& convert) {
    if (reader.at_end()) {
        return Fault::incomplete;
    }
    const std::size_t start = reader.position();
    const auto recognised = take(reader, rule);
    Converted converted = recognised ? convert(*recognised) : Fault::wrong_kind;
    if (std::holds_alternative<Fault>(converted)) {
        reader.return_to(start);
    }
    return converted;
}

Converted take_number(LineReader& reader, double least, double most) {
    return take_converted(reader, rules::number, [=](const Recognised& found) {
        return to_number(found.span, least, most);
    });
}

Converted take_whole(LineReader& reader, const ValueSyntax& syntax) {
    return take_converted(reader, rules::number,
                          [&](const Recognised& found) { return to_whole(found.span, syntax); });
}

Converted take_name(LineReader& reader) {
    return take_converted(reader, rules::name,
                          [](const Recognised& found) { return to_name(found.span); });
}

Converted take_position(LineReader& reader) {
    std::array<double, 3> coordinates{};
    for (double& coordinate : coordinates) {
        Converted converted = take_number(reader, -farthest_coordinate, farthest_coordinate);
        if (std::holds_alternative<Fault>(converted)) {
            return converted;
        }
        coordinate = std::get<double>(std::get<Value>(converted));
    }
    return Vector{coordinates[0], coordinates[1], coordinates[2]};
}

Converted take_reference(LineReader& reader, const ValueSyntax& syntax) {
    Converted number = take_whole(reader, syntax);
    return number == Converted{Fault::wrong_kind} ? take_name(reader) : number;
}

Converted take_duration(LineReader& reader, const ValueSyntax& syntax) {
    constexpr Time too_short_to_see{100};
    return take_converted(reader, rules::duration, [&](const Recognised& found) {
        const Quantity last{found.span, found.unit};
        Converted converted = to_duration(found.range_start.value_or(last), last, syntax);
        const auto* time = std::get_if<TimeRange>(std::get_if<Value>(&converted));
        if (time != nullptr && !found.unit && reader.origin() == Origin::chat &&
            time->most > Time{} && time->most < too_short_to_see) {
            const std::string_view first = found.range_start.value_or(last).numeral;
            reader.note({{Doubt::Kind::milliseconds, {first.begin(), found.span.end()}}});
        }
        return converted;
    });
}

Converted take_hour(LineReader& reader) {
    return take_converted(reader, rules::hour, [&](const Recognised& found) {
        Converted converted = to_hour(found.span);
        if (std::holds_alternative<Value>(converted)) {
            reader.note(doubts_about_hour(found.span));
        }
        return converted;
    });
}

Converted take_hours(LineReader& reader) {
    return take_converted(reader, rules::hours, [&](const Recognised& found) {
        Converted converted = to_hours(found.range_start->numeral, found.span);
        if (std::holds_alternative<Value>(converted)) {
            reader.note(doubts_about_hours(found.range_start->numeral, found.span));
        }
        return converted;
    });
}

/// Whether a comment that follows a text without quotes could be more of that text.
bool could_go_on(std::string_view text, std::string_view comment, Takes kind) {
    const std::size_t first = comment.find_first_not_of("#/");
    const bool set_apart = comment.find_first_of(" \t") == first;
    return !set_apart || (kind == Takes::rest && !read_whole_word(text, {Takes::number}));
}

/// `typed` is the line from where the text begins. The reader has just taken it.
Doubts doubts_about_text(const Recognised& found, std::string_view typed, Takes kind) {
    const LineReader& reader = found.reader;
    const std::string_view after = typed.substr(
        static_cast<std::size_t>(found.span.data() - typed.data()) + found.span.size());
    if (found.quoted) {
        if (!after.empty() || reader.origin() != Origin::file) {
            return {};
        }
        const bool escaped = found.span.find("\\\"") != std::string_view::npos;
        return {{escaped ? Doubt::Kind::escaped_quote : Doubt::Kind::unclosed_quote, found.word()}};
    }
    Doubts doubts;
    const std::string_view group = single_quoted_start(typed);
    if (!group.empty() && group.size() >= found.span.size()) {
        doubts.push_back({.kind = Doubt::Kind::single_quotes,
                          .words = std::string{group},
                          .other = std::string{group.substr(1, group.size() - 2)}});
    }
    const std::size_t comment =
        reader.at_end() ? after.find_first_of("#/") : std::string_view::npos;
    if (comment != std::string_view::npos && could_go_on(found.span, after.substr(comment), kind)) {
        doubts.push_back({Doubt::Kind::comment, std::string{after.substr(comment)}, found.word()});
    }
    return doubts;
}

Converted take_text(LineReader& reader, const auto& rule, const ValueSyntax& syntax) {
    const std::string_view typed = reader.rest();
    return take_converted(reader, rule, [&](const Recognised& found) {
        Converted converted = to_text(found.word(), syntax);
        if (std::holds_alternative<Value>(converted)) {
            reader.note(doubts_about_text(found, typed, syntax.kind));
        }
        return converted;
    });
}

Converted take_lowered(LineReader& reader, const auto& rule) {
    return take_converted(
        reader, rule, [](const Recognised& found) { return to_text(lower_case(found.span), {}); });
}

Converted take_variable(LineReader& reader) {
    Converted plain = take_lowered(reader, rules::variable);
    if (plain != Converted{Fault::wrong_kind} || reader.needs_grouping()) {
        return plain;
    }
    return take_converted(reader, rules::text, [](const Recognised& found) -> Converted {
        const std::string word = found.word();
        const std::size_t colon = word.rfind(':');
        const std::string player =
            colon != std::string::npos ? plain_name(word.substr(0, colon)) : "";
        const auto name = player.empty()
                              ? std::nullopt
                              : read_whole_word(word.substr(colon + 1), {Takes::variable});
        return name ? to_text(player + ':' + std::get<std::string>(*name), {}) : Fault::wrong_kind;
    });
}

/// Each once, in lower case.
Words names_in(std::string_view list) {
    Words names;
    while (!list.empty()) {
        const std::string name =
            lower_case({list.begin(), std::ranges::find_if_not(list, is_name_character)});
        if (!name.empty() && std::ranges::count(names, name) == 0) {
            names.push_back(name);
        }
        list.remove_prefix(std::max<std::size_t>(name.size(), 1));
    }
    return names;
}

/// Takes a value of that syntax onto the end of `words`, or else says what is wrong with it.
std::optional<Fault> take_onto(Words& words, LineReader& reader, const ValueSyntax& syntax) {
    Converted converted = reader.take_value(syntax);
    if (const auto* fault = std::get_if<Fault>(&converted)) {
        return *fault;
    }
    words.push_back(std::get<std::string>(std::get<Value>(std::move(converted))));
    return std::nullopt;
}

Converted take_assignment(LineReader& reader) {
    Words words;
    auto fault = take_onto(words, reader, {Takes::variable});
    fault = fault ? fault : take_onto(words, reader, {.kind = Takes::text, .least = 0});
    return fault ? Converted{*fault} : Value{std::move(words)};
}

Converted take_quest_turn(LineReader& reader) {
    Words words;
    if (const auto fault = take_onto(words, reader, {Takes::word})) {
        return *fault;
    }
    const auto* turn = std::ranges::find_if(
        quest_turns, [&](std::string_view keyword) { return reader.take_keyword(keyword); });
    if (turn == quest_turns.end()) {
        return reader.at_end() ? Fault::incomplete : Fault::wrong_kind;
    }
    words.emplace_back(*turn);
    const auto fault = *turn == "step" ? take_onto(words, reader, {Takes::word}) : std::nullopt;
    return fault ? Converted{*fault} : Value{std::move(words)};
}

std::optional<Keyword> take_one_of(LineReader& reader,
                                   std::initializer_list<std::string_view> keywords) {
    const auto* found = std::ranges::find_if(
        keywords, [&](std::string_view keyword) { return reader.take_keyword(keyword); });
    return found != keywords.end() ? std::optional{Keyword{*found}} : std::nullopt;
}

Converted take_one_of_who(LineReader& reader) {
    if (reader.needs_grouping()) {
        return Fault::wrong_kind;
    }
    return take_converted(reader, rules::item >> -x3::lit(','), [](const Recognised& found) {
        std::string word = lower_case(found.word());
        const bool is_keyword = !found.quoted && (word == "this" || word == "all");
        // Whatever no key may be is left to name no NPC.
        return is_keyword ? Converted{std::move(word)} : to_name(word);
    });
}

Converted take_who(LineReader& reader) {
    if (is_ahead(reader, rules::number) && !is_ahead(reader, rules::item >> ',')) {
        const Converted whole = take_whole(reader, {.least = 1, .most = highest_npc_number});
        const auto* number = std::get_if<std::int64_t>(std::get_if<Value>(&whole));
        return number != nullptr ? Value{Words{std::to_string(*number)}} : whole;
    }
    Words words;
    for (bool goes_on = true; goes_on;) {
        goes_on = is_ahead(reader, rules::item >> ',');
        Converted item = take_one_of_who(reader);
        if (std::holds_alternative<Fault>(item)) {
            return item;
        }
        auto& word = std::get<std::string>(std::get<Value>(item));
        if (std::ranges::count(words, word) == 0) {
            words.push_back(std::move(word));
        }
    }
    return words;
}

Converted take_player(LineReader& reader) {
    if (const auto keyword = take_one_of(reader, {"me", "player"})) {
        return *keyword;
    }
    // Quotes may begin after the `@`.
    const bool marked = reader.rest().starts_with("@\"") || reader.rest().starts_with("@'");
    reader.next() += marked ? 1 : 0;
    if (reader.needs_grouping()) {
        return Fault::wrong_kind;
    }
    return take_converted(reader, rules::text, [=](const Recognised& found) {
        return to_text((marked ? "@" : "") + found.word(), {});
    });
}

/// Any `<where>` but a position.
Converted take_named_where(LineReader& reader) {
    if (const auto keyword = take_one_of(reader, {"here", "there"})) {
        return *keyword;
    }
    if (reader.take_keyword("this")) {
        return std::string{"this"};
    }
    return lower_case(reader.peek_word()) == "this" ? Fault::reserved : take_player(reader);
}

/// A number as the first or the second word makes it a position, however bad the rest is.
Converted take_after_at(LineReader& reader) {
    const bool is_position = is_ahead(reader, rules::number) ||
                             is_ahead(reader, rules::text >> rules::gap >> rules::number);
    return is_position ? take_position(reader) : take_named_where(reader);
}

Converted take_placement(LineReader& reader) {
    Converted position = take_position(reader);
    if (std::holds_alternative<Fault>(position) || !reader.take_keyword("yaw")) {
        return position;
    }
    Converted yaw = take_number(reader, -farthest_coordinate, farthest_coordinate);
    return std::holds_alternative<Fault>(yaw)
               ? yaw
               : Value{Placement{std::get<Vector>(std::get<Value>(position)),
                                 std::get<double>(std::get<Value>(yaw))}};
}

Converted take_where(LineReader& reader) {
    const auto three_numbers =
        rules::number >> rules::gap >> rules::number >> rules::gap >> rules::number;
    return (reader.take_keyword("at") ? is_ahead(reader, rules::number)
                                      : is_ahead(reader, three_numbers))
               ? take_placement(reader)
               : take_named_where(reader);
}

Converted take_pace(LineReader& reader) {
    if (reader.take_keyword("in")) {
        return reader.take_value({.kind = Takes::duration, .least = 0, .most = longest_wait});
    }
    const bool has_speed = reader.take_keyword("speed");
    if (const auto gait = take_one_of(reader, {"walk", "run"})) {
        return *gait;
    }
    if (has_speed) {
        return take_number(reader, lowest_speed, highest_speed);
    }
    return reader.at_end() ? Fault::incomplete : Fault::wrong_kind;
}

Words take_words(LineReader& reader) {
    Words words;
    while (!reader.at_end()) {
        words.push_back(reader.take_word());
    }
    return words;
}

} // namespace

Converted LineReader::take_value(const ValueSyntax& syntax) {
    switch (syntax.kind) {
    case Takes::flag:
        return Value{};
    case Takes::keyword:
        return at_end() ? Fault::incomplete : Fault::wrong_kind;
    case Takes::whole:
        return take_whole(*this, syntax);
    case Takes::number:
        return take_number(*this, syntax.least, syntax.most);
    case Takes::duration:
        return take_duration(*this, syntax);
    case Takes::position:
        return take_after_at(*this);
    case Takes::text:
        return take_text(*this, rules::text, syntax);
    case Takes::name:
        return take_name(*this);
    case Takes::reference:
        return take_reference(*this, syntax);
    case Takes::rest:
        return take_text(*this, rules::rest, syntax);
    case Takes::words:
        return take_words(*this);
    case Takes::word:
        return take_lowered(*this, rules::word);
    case Takes::variable:
        return take_variable(*this);
    case Takes::names:
        return take_converted(*this, rules::names, [](const Recognised& found) {
            return Converted{names_in(found.span)};
        });
    case Takes::hour:
        return take_hour(*this);
    case Takes::hours:
        return take_hours(*this);
    case Takes::weekdays:
        return take_converted(*this, rules::names, [](const Recognised& found) {
            return to_weekdays(names_in(found.span));
        });
    case Takes::span:
        return take_converted(*this, rules::span, [](const Recognised& found) {
            return to_span({found.span, found.unit});
        });
    case Takes::assignment:
        return take_assignment(*this);
    case Takes::quest_turn:
        return take_quest_turn(*this);
    case Takes::who:
        return take_who(*this);
    case Takes::player:
        return take_player(*this);
    case Takes::for_player:
        take_keyword("for");
        return take_player(*this);
    case Takes::moment:
        return is_ahead(*this, rules::name) ? take_name(*this) : take_hour(*this);
    case Takes::where:
        return take_where(*this);
    case Takes::pace:
        return take_pace(*this);
    case Takes::dice:
        return take_converted(*this, rules::dice,
                              [](const Recognised& found) { return to_dice(found.span); });
    }
    return Fault::wrong_kind;
}

std::optional<Value> read_whole_word(std::string_view text, const ValueSyntax& syntax) {
    LineReader reader{text, Origin::chat};
    Converted converted = reader.take_value(syntax);
    auto* value = std::get_if<Value>(&converted);
    return value != nullptr && reader.at_end() ? std::optional{std::move(*value)} : std::nullopt;
}

} // namespace troupe::commands
