#include "routines/spelling.hpp"

#include "base/number.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace troupe::routines {
namespace {

/// Takes one of the numbers between colons off the front. Only the last may have a fraction.
std::optional<double> take_field(std::string_view& text) {
    const std::size_t colon = text.find(':');
    const bool last = colon == std::string_view::npos;
    std::string digits{text.substr(0, colon)};
    text.remove_prefix(last ? text.size() : colon + 1);
    std::ranges::replace(digits, ',', '.');
    const bool plain =
        digits.find_first_not_of(last ? "0123456789." : "0123456789") == std::string::npos;
    return plain && (last || !text.empty()) ? number_in(digits) : std::nullopt;
}

} // namespace

bool could_be_thousands(std::string_view digits) {
    digits.remove_prefix(digits.starts_with('-') ? 1 : 0);
    const std::size_t comma = digits.find(',');
    return comma >= 1 && comma <= 3 && digits.size() == comma + 4 && digits.front() != '0' &&
           digits.find_first_not_of("0123456789,") == std::string_view::npos;
}

std::optional<double> number_in(std::string_view text) {
    if (text.find(',') != std::string_view::npos &&
        !could_be_thousands(text.substr(text.starts_with('+') ? 1 : 0))) {
        std::string digits{text};
        std::ranges::replace(digits, ',', '.');
        return number_in(digits);
    }
    const auto number = to_number<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::string digits_of(double number) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

std::optional<GameTime> hour_in(std::string_view text) {
    const bool afternoon = text.ends_with("pm");
    const bool twelve_hours = afternoon || text.ends_with("am");
    text.remove_suffix(twelve_hours ? 2 : 0);
    auto hours = take_field(text);
    if (!hours || *hours > 24 || (twelve_hours && (*hours < 1 || *hours >= 13))) {
        return std::nullopt;
    }
    double seconds = (twelve_hours ? std::fmod(*hours, 12) + (afternoon ? 12 : 0) : *hours) * 3600;
    for (const double unit : {60, 1}) {
        // `7:3` could be a slip for 7:03 or for 7:30.
        const bool two_digits = std::min(text.find_first_of(":.,"), text.size()) == 2;
        if (text.empty()) {
            break;
        }
        const auto field = take_field(text);
        if (!two_digits || !field || *field >= 60) {
            return std::nullopt;
        }
        seconds += *field * unit;
    }
    const GameTime hour{std::llround(seconds * 1000)};
    return text.empty() && hour <= one_day ? std::optional{hour} : std::nullopt;
}

} // namespace troupe::routines
