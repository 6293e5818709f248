#include "commands/grammar/line_reader.hpp"

#include "base/text.hpp"
#include "commands/grammar/hours.hpp"
#include "commands/grammar/single_quotes.hpp"

#include <boost/spirit/home/x3.hpp>

#include <array>

namespace troupe::commands {
namespace {

namespace x3 = boost::spirit::x3;

/// What the rules have recognised, as it was typed. They convert nothing.
struct Recognised {
    LineReader& reader;
    std::string_view span;
    bool quoted = false;
    std::optional<double> unit;
    std::optional<Quantity> range_start;

    [[nodiscard]] std::string word() const {
        return quoted && reader.origin() == Origin::file ? unescape(span) : std::string{span};
    }
};

namespace rules {

using x3::char_;
using x3::eoi;
using x3::lit;
using x3::raw;

Recognised& state(const auto& context) {
    return x3::get<Recognised>(context);
}

constexpr auto keep = [](auto& context) {
    const auto& range = x3::_attr(context);
    state(context).span = state(context).reader.as_typed(range.begin(), range.end());
    state(context).quoted = false;
    state(context).unit.reset();
};
constexpr auto note_quotes = [](auto& context) { state(context).quoted = true; };
constexpr auto start_range = [](auto& context) {
    state(context).range_start = {state(context).span, state(context).unit};
};
constexpr auto need_file = [](auto& context) {
    x3::_pass(context) = state(context).reader.origin() == Origin::file;
};
constexpr auto need_grouping = [](auto& context) {
    x3::_pass(context) = state(context).reader.single_quotes() == SingleQuotes::group;
};
constexpr auto unit_of(double milliseconds) {
    return [milliseconds](auto& context) { state(context).unit = milliseconds; };
}

/// Where it ends depends on all the quotes that follow, which no X3 rule can weigh.
struct SingleQuoted : x3::parser<SingleQuoted> {
    using attribute_type = x3::unused_type;
    static constexpr bool has_attribute = false;

    bool parse(const char*& first, const char* last, const auto& context, const auto& /*rule*/,
               const auto& /*attribute*/) const {
        const std::string_view text =
            single_quoted_start(state(context).reader.as_typed(first, last));
        if (!text.empty()) {
            state(context).span = text.substr(1, text.size() - 2);
            first += text.size();
        }
        return !text.empty();
    }
};

constexpr auto if_grouping = x3::eps[need_grouping];
constexpr auto in_file = x3::eps[need_file];
// A space, a tab, the wide and the narrow no-break space, and a stray byte order mark.
constexpr auto blank = lit(' ') | '\t' | "\xC2\xA0" | "\xE2\x80\xAF" | "\xEF\xBB\xBF";
constexpr auto comment = in_file >> (lit('#') | "//") >> *char_;
constexpr auto gap = *blank >> -comment;
constexpr auto word_end = &(blank | eoi);

constexpr auto escape = in_file >> '\\' >> (lit('"') | '\\');
constexpr auto straight_quotes = '"' >> raw[*(escape | ~char_('"'))][keep];
// Editors of different languages open and close with different ones of these.
constexpr auto curly = lit("\xE2\x80\x9C") | "\xE2\x80\x9D" | "\xE2\x80\x9E";
constexpr auto curly_end = (curly | '"') >> word_end;
constexpr auto up_to_curly = raw[*(escape | (char_ - curly_end))][keep];
constexpr auto curly_quotes = in_file >> ((curly >> up_to_curly >> -curly_end) |
                                          ('"' >> up_to_curly >> curly_end));
constexpr auto quoted = x3::omit[(straight_quotes >> '"') | curly_quotes | straight_quotes |
                                 (if_grouping >> SingleQuoted{})][note_quotes];

constexpr auto digit = char_('0', '9');
constexpr auto letter = char_('a', 'z');
constexpr auto point = lit('.') | ',';
constexpr auto sign = lit('+') | '-' | "\xE2\x88\x92";
constexpr auto dash = lit('-') | "\xE2\x80\x93";
constexpr auto numeral = raw[-sign >> ((+digit >> -(point >> +digit)) | (point >> +digit)) >>
                             -('e' >> -(lit('+') | '-') >> +digit)][keep];
constexpr auto unit = lit("ms")[unit_of(1)] | lit('s')[unit_of(1e3)] | lit('m')[unit_of(60e3)] |
                      lit('h')[unit_of(3600e3)];

/// A whole word that `inner` matches. Quotes around it do no harm.
constexpr auto word_of(const auto& inner) {
    return ('"' >> inner >> ('"' | eoi)) | (inner >> word_end) |
           (if_grouping >> '\'' >> inner >> '\'' >> word_end);
}

template <class Tag>
constexpr auto named(const char* name, const auto& definition) {
    return x3::rule<Tag>{name} = definition;
}

constexpr auto number = named<class Number>("number", word_of(numeral));
constexpr auto duration = named<class Duration>(
    "duration", word_of(numeral >> -unit >> -(dash[start_range] >> numeral >> -unit)));
constexpr auto name_character = letter | digit | '_' | '-';
constexpr auto name = named<class Name>("name", word_of(raw[letter >> *name_character][keep]));
constexpr auto word = named<class Word>("word", word_of(raw[+name_character][keep]));
constexpr auto variable =
    named<class VariableRule>("variable", word_of(raw[&letter >> (+name_character % '.')][keep]));
constexpr auto names =
    named<class Names>("names", word_of(raw[+name_character % (',' >> *blank)][keep]));
constexpr auto half_of_day = (lit('a') | 'p') >> (lit('m') | ".m.") >> !(letter | digit | '_');
constexpr auto hour_of_day = raw[+(digit | ':' | point | letter) >> -(+blank >> half_of_day)][keep];
constexpr auto hour = named<class Hour>("hour", word_of(hour_of_day));
constexpr auto hours = named<class HoursRule>(
    "hours", word_of(hour_of_day >> *blank >> dash[start_range] >> *blank >> hour_of_day));
constexpr auto span = named<class Span>(
    "span", word_of(numeral >> (lit('m')[unit_of(60e3)] | lit('h')[unit_of(3600e3)] |
                                lit('d')[unit_of(86'400e3)])));
constexpr auto bare_word = +(char_ - blank);
constexpr auto text = named<class Text>("text", quoted | raw[bare_word][keep]);
constexpr auto rest =
    named<class Rest>("rest", (quoted >> gap >> eoi) | raw[bare_word % (+blank >> !comment)][keep]);
/// One of several with commas between them.
constexpr auto item = named<class Item>("item", quoted | raw[+(char_ - blank - ',')][keep]);
constexpr auto dice = named<class Dice>(
    "dice", word_of(raw[*digit >> 'd' >> +digit >> -((lit('+') | '-') >> +digit)][keep]));

} // namespace rules

/// Takes what `rule` matches and the gap after it, or else stays where it was.
std::optional<Recognised> take(LineReader& reader, const auto& rule) {
    Recognised recognised{.reader = reader};
    const char* next = reader.next();
    if (!x3::parse(next, reader.end(), x3::with<Recognised>(recognised)[rule >> rules::gap])) {
        return std::nullopt;
    }
    reader.next() = next;
    return recognised;
}

bool is_ahead(LineReader& reader, const auto& rule) {
    const std::size_t start = reader.position();
    const bool matches = take(reader, rule).has_value();
    reader.return_to(start);
    return matches;
}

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
        return reader.take_value({.kind = Takes::duration, .least = 0, .most = 24 * 3600e3});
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

LineReader::LineReader(std::string_view line, Origin origin, SingleQuotes single_quotes)
    : line_{line}, lowered_{lower_case(line)}, origin_{origin}, single_quotes_{single_quotes},
      next_{lowered_.data()} {
    take(*this, x3::eps);
}

std::string_view LineReader::as_typed(const char* first, const char* last) const {
    return line_.substr(offset_of(first), static_cast<std::size_t>(last - first));
}

void LineReader::note(Doubts doubts) {
    std::ranges::move(doubts, std::back_inserter(doubts_));
}

bool LineReader::needs_grouping() const {
    return single_quotes_ == SingleQuotes::are_text && !single_quoted_start(rest()).empty();
}

bool LineReader::finish_word() {
    return take(*this, rules::word_end).has_value();
}

std::string LineReader::take_word() {
    const auto recognised = take(*this, rules::text);
    return recognised ? recognised->word() : std::string{};
}

std::string LineReader::peek_word() {
    const std::size_t start = position();
    std::string word = take_word();
    return_to(start);
    return word;
}

bool LineReader::take_keyword(std::string_view keyword) {
    return take(*this, x3::lit(std::string{keyword}) >> rules::word_end).has_value();
}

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
        return take_converted(*this, rules::duration, [&](const Recognised& found) {
            const Quantity last{found.span, found.unit};
            return to_duration(found.range_start.value_or(last), last, syntax);
        });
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
