#pragma once

#include "plugin/idtech3/engine/engine.hpp"

#include <deque>
#include <functional>

namespace troupe::idtech3 {

using EntityKeys = std::vector<std::pair<std::string, std::string>>;

/// The list of entities as the game reads it, token by token: the map's own, and those that Troupe
/// adds.
class EntityFeed {
public:
    /// Gives one more entity, or none if that was all.
    using Source = std::function<std::optional<EntityKeys>()>;

    /// One of the map's that has a `targetname`.
    struct Named {
        std::string kind, name;
    };

    /// That entity comes next, in place of what is left of another.
    void put(const EntityKeys& keys);
    void clear() { tokens_.clear(); }
    /// `source` is asked whenever the game wants an entity after the map's last.
    void append(Source source) { source_ = std::move(source); }

    /// Answers the game's syscall. False at the end of the list.
    bool read_token(const Engine& engine, char* buffer, int size);

    /// As far as the game has read.
    [[nodiscard]] const std::vector<Named>& named() const { return named_; }

private:
    void note(std::string_view token);

    std::deque<std::string> tokens_;
    Source source_;
    std::vector<Named> named_;
    Named current_;
    std::optional<std::string> key_; ///< Whose value comes next.
};

} // namespace troupe::idtech3
