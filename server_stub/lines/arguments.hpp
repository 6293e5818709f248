#pragma once

#include "base/vector.hpp"

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace troupe::server_stub {

/// Says, in a sentence without its full stop, why an `@` line changed nothing.
class BadLine : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The words after the first of an `@` line. Each reader throws BadLine for one that it cannot use.
class Arguments {
public:
    explicit Arguments(std::span<const std::string_view> words) : words_(words) {}

    [[nodiscard]] bool has(std::size_t index) const { return index < words_.size(); }
    [[nodiscard]] std::string_view word(std::size_t index) const { return words_[index]; }
    [[nodiscard]] double number(std::size_t index) const;
    [[nodiscard]] Vector position(std::size_t first) const;
    [[nodiscard]] std::int64_t milliseconds(std::size_t index, std::int64_t most) const;
    [[nodiscard]] std::string name(std::size_t index) const;

private:
    std::span<const std::string_view> words_;
};

} // namespace troupe::server_stub
