#include "server_stub/lines/arguments.hpp"

#include "base/number.hpp"
#include "server_stub/limits.hpp"
#include "server_stub/text.hpp"

#include <fmt/core.h>

namespace troupe::server_stub {

double Arguments::number(std::size_t index) const {
    const auto value = to_number<double>(word(index));
    if (!value || !std::isfinite(*value) || std::abs(*value) > largest_number) {
        throw BadLine(fmt::format("'{0}' is not a number from -{1:.0f} to {1:.0f}",
                                  excerpt(word(index)), largest_number));
    }
    return *value;
}

Vector Arguments::position(std::size_t first) const {
    return {number(first), number(first + 1), number(first + 2)};
}

std::int64_t Arguments::milliseconds(std::size_t index, std::int64_t most) const {
    const auto value = to_number<std::int64_t>(word(index));
    if (!value || *value < 0 || *value > most) {
        throw BadLine(fmt::format("'{}' is not a whole number of milliseconds from 0 to {}",
                                  excerpt(word(index)), most));
    }
    return *value;
}

std::string Arguments::name(std::size_t index) const {
    const std::string_view text = word(index);
    if (text.empty() || text.size() > longest_name || for_terminal(text) != text) {
        throw BadLine(
            fmt::format("'{}' is not a name: 1 to {} bytes of UTF-8 without control characters",
                        excerpt(text), longest_name));
    }
    return std::string(text);
}

} // namespace troupe::server_stub
