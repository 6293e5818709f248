#pragma once

#include "stage/editors.hpp"

#include <deque>
#include <list>

namespace troupe::stage {

/// What each admin can undo and redo.
class History {
public:
    struct Step {
        std::string command;
        Change change;            ///< As it was written.
        std::uint64_t serial = 0; ///< See `Editors`.
    };
    using Steps = std::deque<Step>;

    /// The newest of each is last.
    struct Own {
        routes::PlayerId id{};
        Steps done;
        Steps undone;
    };

    /// A new change, after which the author has nothing to redo.
    void record(const Author& author, Change change);
    Own& of(routes::PlayerId admin);
    [[nodiscard]] Editors& editors() { return editors_; }
    void clear() { *this = {}; }

private:
    std::list<Own> admins_; ///< Whoever was active last comes first.
    Editors editors_;
};

} // namespace troupe::stage
