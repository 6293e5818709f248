#pragma once

#include "stage/wording/reply.hpp"

#include <map>

namespace troupe::scene_io {

/// What is wrong with one file, by line. It keeps the first ten errors and ten warnings.
class Remarks {
public:
    static constexpr std::size_t whole_file = 0;

    explicit Remarks(std::string file) : file_{std::move(file)} {}

    /// Ignores an `ok` reply, and a warning that it already has.
    void add(std::size_t line, const Reply& reply);
    /// Keeps each line of `warnings`, unless that line of the file already has it.
    void add_for_line(std::size_t line, const Reply& warnings);

    [[nodiscard]] bool has_errors() const { return !errors_.empty(); }
    [[nodiscard]] bool has_enough_errors() const { return errors_.size() > most_shown; }
    [[nodiscard]] bool would_show(std::size_t line) const {
        return !has_enough_errors() || line < errors_.rbegin()->first;
    }

    /// The errors, or if there are none the warnings.
    [[nodiscard]] Reply reply() const;

private:
    static constexpr std::size_t most_shown = 10;
    /// Holds one more than is shown, to tell that there are more.
    using ByLine = std::multimap<std::size_t, std::string>;

    static void keep(ByLine& remarks, std::size_t line, const std::string& text);

    std::string file_;
    ByLine errors_;
    ByLine warnings_;
};

} // namespace troupe::scene_io
