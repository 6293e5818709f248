#pragma once

#include "tests/stress/inspection.hpp"

namespace troupe::stress {

/// Makes up commands from the plugin's own list of them, so a new command is typed too. Its few
/// names and numbers make most of them meet something on the stage.
class Typist {
public:
    Typist(StrictHost& host, std::mt19937_64& random);

    /// A whole line of chat. One in eight has a slip in it.
    std::string line();

private:
    std::string fill_in(std::string_view usage);
    std::string value_for(std::string_view label);
    std::string action();
    std::string with_slip(std::string text);
    std::size_t below(std::size_t end) { return static_cast<std::size_t>(random_() % end); }
    const auto& one_of(const auto& items) { return items.at(below(items.size())); }

    std::mt19937_64& random_;
    std::vector<CommandForm> forms_;
    std::vector<std::string> actions_;
};

} // namespace troupe::stress
