#pragma once

#include "commands/grammar/line_reader.hpp"
#include "commands/grammar/single_quotes.hpp"

#include <boost/spirit/home/x3.hpp>

/// The X3 rules that recognise the words of a line. Only `LineReader` uses them.
namespace troupe::commands {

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

} // namespace troupe::commands
