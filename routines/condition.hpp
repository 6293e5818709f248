#pragma once

#include "routines/variables.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace troupe::routines {

struct Comparison {
    enum class Sign : std::uint8_t { equal, unequal, less, at_most, greater, at_least, contains };

    Variable variable;
    Sign sign{};
    std::string literal; ///< In lower case.
    /// The literal as a number, if it is one. A weekday is its place in the week.
    std::optional<double> number;
    std::size_t position = 0; ///< Of the variable, in bytes from the start of the condition.

    [[nodiscard]] bool holds_for(std::string_view value) const;
};

struct ConditionError {
    enum class Kind : std::uint8_t {
        no_variable,
        no_sign,
        no_literal,
        no_closing_bracket,
        no_closing_quote,
        no_weekday,
        no_hour,
        hour_as_text,
        ambiguous_comma,
        extra_word,
        too_deep,
    };

    Kind kind{};
    std::size_t position = 0; ///< In bytes from the start of the condition.
};

/// What is known of a condition. `and` is the least of its parts, and `or` the greatest.
enum class Truth : std::uint8_t { no, unknown, yes };

/// Comparisons joined by `and`, `or` and `not`. It is cheap to copy. An empty one holds.
class Condition {
public:
    static constexpr std::size_t deepest = 32;
    static constexpr std::size_t longest = 2000; ///< In bytes.

    /// The terms of a condition follow each other as in `a b and`.
    enum class Term : std::uint8_t { comparison, both, either, opposite };

    static std::variant<Condition, ConditionError> parse(std::string_view text);

    bool operator==(const Condition& other) const { return text() == other.text(); }

    [[nodiscard]] bool empty() const { return !parsed_; }
    /// As it was typed.
    [[nodiscard]] std::string_view text() const { return empty() ? "" : parsed_->text.c_str(); }
    [[nodiscard]] std::span<const Comparison> comparisons() const {
        return empty() ? std::span<const Comparison>{} : parsed_->comparisons;
    }

    [[nodiscard]] Truth truth(const std::function<Truth(const Comparison&)>& judge) const;

private:
    struct Parsed {
        std::string text;
        std::vector<Comparison> comparisons;
        std::vector<Term> terms;
    };

    std::shared_ptr<const Parsed> parsed_;
};

} // namespace troupe::routines
