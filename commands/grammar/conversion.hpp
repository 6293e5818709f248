#pragma once

#include "commands/grammar/parsed.hpp"

/// From characters that the grammar has recognised to checked values.
namespace troupe::commands {

using Converted = std::variant<Value, Fault>;

Converted to_number(std::string_view numeral, double least, double most);
Converted to_whole(std::string_view numeral, const ValueSyntax& syntax);

struct Quantity {
    std::string_view numeral;
    std::optional<double> unit; ///< The milliseconds in one of the numeral, if it has a unit.
};
/// A single time is a range from itself to itself.
Converted to_duration(Quantity first, Quantity last, const ValueSyntax& syntax);

/// `mon-fri,sun`
Converted to_weekdays(const Words& ranges);
Converted to_span(Quantity quantity);
/// `2d6+1`
Converted to_dice(std::string_view word);

/// The most bytes that a value of this syntax may have.
std::size_t longest_of(const ValueSyntax& syntax);
Converted to_text(std::string text, const ValueSyntax& syntax);
Converted to_name(std::string_view word);

/// Resolves a file's escapes inside quotes.
std::string unescape(std::string_view quoted);

} // namespace troupe::commands
