#pragma once

#include "stage/scene/change.hpp"

#include <deque>
#include <list>

namespace troupe::stage {

/// Whose command made a change.
struct Author {
    routes::PlayerId id{};
    std::string command; ///< As typed, without `/npc`.
};

/// What each admin can undo and redo.
class History {
public:
    struct Step {
        std::string command;
        Change change; ///< As it was written.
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
    void clear() { admins_.clear(); }

private:
    std::list<Own> admins_; ///< Whoever was active last comes first.
};

} // namespace troupe::stage
