#pragma once

#include <stdexcept>
#include <string>

namespace troupe::server_stub {

inline constexpr int exit_failed = 1;
inline constexpr int exit_bad_usage = 2;

/// Ends the program with a message on standard error.
class Failure : public std::runtime_error {
public:
    Failure(int status, const std::string& message)
        : std::runtime_error(message), status_(status) {}

    [[nodiscard]] int status() const { return status_; }

private:
    int status_;
};

} // namespace troupe::server_stub
