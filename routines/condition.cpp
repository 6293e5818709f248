#include "routines/condition.hpp"

#include "routines/spelling.hpp"

#include <compare>

namespace troupe::routines {
namespace {

/// A text is unordered beside a number.
std::partial_ordering order_of(const Comparison& comparison, std::string_view value) {
    if (!comparison.number) {
        return fold_case(value) <=> comparison.literal;
    }
    if (comparison.variable.kind == Variable::Kind::weekday) {
        return static_cast<double>(weekday_named(value).value_or(0)) <=> *comparison.number;
    }
    const auto number = value.empty() ? 0 : number_in(value);
    return number ? *number <=> *comparison.number : std::partial_ordering::unordered;
}

} // namespace

bool Comparison::holds_for(std::string_view value) const {
    if (sign == Sign::contains) {
        return fold_case(value).find(literal) != std::string::npos;
    }
    const std::partial_ordering order = order_of(*this, value);
    if (std::is_eq(order)) {
        return sign == Sign::equal || sign == Sign::at_most || sign == Sign::at_least;
    }
    return sign == Sign::unequal ||
           (std::is_lt(order) && (sign == Sign::less || sign == Sign::at_most)) ||
           (std::is_gt(order) && (sign == Sign::greater || sign == Sign::at_least));
}

Truth Condition::truth(const std::function<Truth(const Comparison&)>& judge) const {
    if (empty()) {
        return Truth::yes;
    }
    // Each level holds at most the left sides of an `or` and of an `and`.
    std::array<Truth, 2 * deepest + 3> stack{};
    std::size_t size = 0;
    auto comparison = parsed_->comparisons.begin();
    for (const Term term : parsed_->terms) {
        if (term == Term::comparison) {
            stack.at(size++) = judge(*comparison++);
        } else if (term == Term::opposite) {
            Truth& top = stack.at(size - 1);
            top = static_cast<Truth>(static_cast<int>(Truth::yes) - static_cast<int>(top));
        } else {
            const Truth right = stack.at(--size);
            Truth& left = stack.at(size - 1);
            left = term == Term::both ? std::min(left, right) : std::max(left, right);
        }
    }
    return stack.front();
}

} // namespace troupe::routines
