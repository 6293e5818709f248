#pragma once

#include "plugin/boundary.hpp"

#include <deque>

namespace troupe::plugin {

/// The commands that a host has registered, and the texts to which they point.
class HostCommands {
public:
    /// Throws `std::invalid_argument` for a command without a name or a function.
    explicit HostCommands(const troupe_host& table);
    HostCommands(const HostCommands&) = delete;
    HostCommands& operator=(const HostCommands&) = delete;

    /// Troupe's own commands and then these, which replace any of their names that 1.0.0 lacked.
    /// Throws `std::invalid_argument` if a name is taken.
    [[nodiscard]] commands::Commands added_to(commands::Commands own) const;

private:
    void add(const troupe_command& command, void* context);
    const std::string& keep(std::string_view text) { return texts_.emplace_back(text); }

    std::deque<std::string> texts_;
    commands::Commands commands_;
};

} // namespace troupe::plugin
