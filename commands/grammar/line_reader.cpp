#include "commands/grammar/line_reader.hpp"

#include "commands/grammar/text.hpp"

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
        return quoted && reader.dialect() == Dialect::file ? unescape(span) : std::string{span};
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
    x3::_pass(context) = state(context).reader.dialect() == Dialect::file;
};
constexpr auto unit_of(double milliseconds) {
    return [milliseconds](auto& context) { state(context).unit = milliseconds; };
}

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
constexpr auto quoted =
    x3::omit[(straight_quotes >> '"') | curly_quotes | straight_quotes][note_quotes];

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
    return ('"' >> inner >> ('"' | eoi)) | (inner >> word_end);
}

template <class Tag>
constexpr auto named(const char* name, const auto& definition) {
    return x3::rule<Tag>{name} = definition;
}

constexpr auto number = named<class Number>("number", word_of(numeral));
constexpr auto duration = named<class Duration>(
    "duration", word_of(numeral >> -unit >> -(dash[start_range] >> numeral >> -unit)));
constexpr auto name =
    named<class Name>("name", word_of(raw[letter >> *(letter | digit | '_' | '-')][keep]));
constexpr auto bare_word = +(char_ - blank);
constexpr auto text = named<class Text>("text", quoted | raw[bare_word][keep]);
constexpr auto rest =
    named<class Rest>("rest", (quoted >> gap >> eoi) | raw[bare_word % (+blank >> !comment)][keep]);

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
    return routes::Vector{coordinates[0], coordinates[1], coordinates[2]};
}

Converted take_reference(LineReader& reader, const ValueSyntax& syntax) {
    Converted number = take_whole(reader, syntax);
    return number == Converted{Fault::wrong_kind} ? take_name(reader) : number;
}

Words take_words(LineReader& reader) {
    Words words;
    while (!reader.at_end()) {
        words.push_back(reader.take_word());
    }
    return words;
}

} // namespace

LineReader::LineReader(std::string_view line, Dialect dialect)
    : line_{line}, lowered_{lower_case(line)}, dialect_{dialect}, next_{lowered_.data()} {
    take(*this, x3::eps);
}

std::string_view LineReader::as_typed(const char* first, const char* last) const {
    return line_.substr(offset_of(first), static_cast<std::size_t>(last - first));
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
    case Kind::flag:
        return Value{};
    case Kind::keyword:
        return at_end() ? Fault::incomplete : Fault::wrong_kind;
    case Kind::whole:
        return take_whole(*this, syntax);
    case Kind::number:
        return take_number(*this, syntax.least, syntax.most);
    case Kind::duration:
        return take_converted(*this, rules::duration, [&](const Recognised& found) {
            const Quantity last{found.span, found.unit};
            return to_duration(found.range_start.value_or(last), last, syntax);
        });
    case Kind::position:
        return take_position(*this);
    case Kind::text:
        return take_converted(*this, rules::text, [](const Recognised& found) {
            return to_text(found.word(), longest_text);
        });
    case Kind::name:
        return take_name(*this);
    case Kind::reference:
        return take_reference(*this, syntax);
    case Kind::rest:
        return take_converted(*this, rules::rest, [](const Recognised& found) {
            return to_text(found.word(), longest_command);
        });
    case Kind::words:
        return take_words(*this);
    }
    return Fault::wrong_kind;
}

} // namespace troupe::commands
