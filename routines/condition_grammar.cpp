// The grammar of conditions. It runs on a lower-case copy, so letter case never matters.
#include "routines/condition.hpp"
#include "routines/spelling.hpp"

#include <boost/spirit/home/x3.hpp>

namespace troupe::routines {
namespace {

namespace x3 = boost::spirit::x3;
using Mistake = ConditionError::Kind;
using Term = Condition::Term;

/// The rules never go back over what they have noted here: they go on, or throw a ConditionError.
struct Reading {
    const char* start;
    std::vector<Comparison> comparisons;
    std::vector<Term> terms;
    std::size_t depth = 0;

    [[noreturn]] void refuse(Mistake mistake, const char* where) const {
        throw ConditionError{mistake, static_cast<std::size_t>(where - start)};
    }

    void take_literal(const char* first, const char* last) {
        Comparison& comparison = comparisons.back();
        comparison.literal.assign(first, last);
        comparison.number = number_in(comparison.literal);
        terms.push_back(Term::comparison);
        const bool is_hour = comparison.variable.kind == Variable::Kind::hour;
        if (comparison.sign == Comparison::Sign::contains) {
            if (is_hour) {
                refuse(Mistake::hour_as_text, first);
            }
            return;
        }
        if (could_be_thousands(comparison.literal)) {
            refuse(Mistake::ambiguous_comma, first);
        }
        if (comparison.variable.kind == Variable::Kind::weekday) {
            if (const auto weekday = weekday_named(comparison.literal)) {
                comparison.number = *weekday;
            } else {
                refuse(Mistake::no_weekday, first);
            }
        } else if (is_hour && !comparison.number) {
            if (const auto hour = hour_in(comparison.literal)) {
                comparison.number = static_cast<double>(*hour / one_minute) / 60;
            } else {
                refuse(Mistake::no_hour, first);
            }
        }
    }
};

Reading& state(const auto& context) {
    return x3::get<Reading>(context);
}

constexpr auto refusal(Mistake mistake) {
    return x3::eps[(
        [mistake](auto& context) { state(context).refuse(mistake, x3::_where(context).begin()); })];
}

constexpr auto add(Term term) {
    return [term](auto& context) { state(context).terms.push_back(term); };
}

constexpr auto sign_of(Comparison::Sign sign) {
    return [sign](auto& context) { state(context).comparisons.back().sign = sign; };
}

constexpr auto take_variable = [](auto& context) {
    const auto& name = x3::_attr(context);
    state(context).comparisons.push_back(
        {.variable = Variable{{name.begin(), name.end()}},
         .position = static_cast<std::size_t>(name.begin() - state(context).start)});
};
constexpr auto take_literal = [](auto& context) {
    state(context).take_literal(x3::_attr(context).begin(), x3::_attr(context).end());
};
constexpr auto go_in = [](auto& context) {
    if (++state(context).depth > Condition::deepest) {
        state(context).refuse(Mistake::too_deep, x3::_attr(context).begin());
    }
};
constexpr auto go_out = [](auto& context) { --state(context).depth; };

using Sign = Comparison::Sign;
using x3::char_;
using x3::lit;
using x3::raw;

constexpr auto blank = lit(' ') | "\xC2\xA0";
constexpr auto gap = *blank;
constexpr auto letter = char_('a', 'z');
constexpr auto name_character = letter | char_('0', '9') | '_' | '-' | '.';

constexpr auto word(const char* letters) {
    return lit(letters) >> !name_character >> gap;
}

constexpr auto joining_word = word("and") | word("or");
constexpr auto plain_variable = letter >> *name_character;
constexpr auto variable_rule =
    !joining_word >> raw[plain_variable >> -(':' >> plain_variable)][take_variable] >> gap;
constexpr auto sign = (lit("==")[sign_of(Sign::equal)] | lit("!=")[sign_of(Sign::unequal)] |
                       lit("<=")[sign_of(Sign::at_most)] | lit(">=")[sign_of(Sign::at_least)] |
                       lit('<')[sign_of(Sign::less)] | lit('>')[sign_of(Sign::greater)] |
                       word("contains")[sign_of(Sign::contains)]) >>
                      gap;
// Editors turn single quotes into curly ones.
constexpr auto quote = lit('\'') | "\xE2\x80\x98" | "\xE2\x80\x99";
// One inside a word is an apostrophe.
constexpr auto closing_quote = quote >> &(blank | ')' | x3::eoi);
constexpr auto quoted_literal = quote >> raw[*(char_ - closing_quote)][take_literal] >>
                                (closing_quote | refusal(Mistake::no_closing_quote));
constexpr auto bare_literal =
    !joining_word >>
    raw[+(char_ - blank - '(' - ')' - '=' - '<' - '>' - '"' - '&' - '|')][take_literal];
constexpr auto
    comparison_rule = (variable_rule | refusal(Mistake::no_variable)) >>
                      (sign | refusal(Mistake::no_sign)) >>
                      (quoted_literal | bare_literal | refusal(Mistake::no_literal)) >> gap;

constexpr x3::rule<class Either> either{"either"};
constexpr x3::rule<class Factor> factor{"factor"};

constexpr auto bracketed = raw[lit('(')][go_in] >> gap >> either >>
                           (lit(')') | refusal(Mistake::no_closing_bracket))[go_out] >> gap;
// `not (…)` is one level, as it looks.
constexpr auto negated =
    (word("not") >> &lit('(') >> factor) | (raw[word("not")][go_in] >> factor[go_out]);
constexpr auto factor_def = x3::omit[negated[add(Term::opposite)] | bracketed | comparison_rule];
constexpr auto both = factor >> *(word("and") >> factor)[add(Term::both)];
constexpr auto either_def = x3::omit[both >> *(word("or") >> both)[add(Term::either)]];

BOOST_SPIRIT_DEFINE(either, factor)

} // namespace

std::variant<Condition, ConditionError> Condition::parse(std::string_view text) {
    const std::string lowered = fold_case(text);
    const char* next = lowered.data();
    Reading reading{next};
    try {
        x3::parse(
            next, next + lowered.size(),
            x3::with<Reading>(
                reading)[gap >> (x3::eoi | either) >> (x3::eoi | refusal(Mistake::extra_word))]);
    } catch (const ConditionError& error) {
        return error;
    }
    Condition condition;
    if (!reading.terms.empty()) {
        condition.parsed_ = std::make_shared<const Parsed>(
            Parsed{std::string{text}, std::move(reading.comparisons), std::move(reading.terms)});
    }
    return condition;
}

} // namespace troupe::routines
