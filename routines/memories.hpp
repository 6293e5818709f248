#pragma once

#include "routines/character.hpp"
#include "routines/trigger.hpp"

#include <map>
#include <set>
#include <vector>

namespace troupe::routines {

constexpr std::size_t most_characters = 100'000;
constexpr std::size_t most_memories_each = 1000;
/// Of all as a story has them. With more, it could grow too large to be loaded.
constexpr std::size_t most_bytes_of_memories = std::size_t{8} * 1024 * 1024;

/// One thing that is remembered of a player: a variable, or that a trigger has fired for them.
struct Recollection {
    std::string character; ///< Empty for a trigger that fires once in all.
    std::string variable;
    TriggerId trigger{};

    auto operator<=>(const Recollection&) const = default;
};

/// What NPCs remember of players. No value is empty.
class Memories {
public:
    struct Range {
        std::map<Recollection, std::string>::const_iterator first, last;

        [[nodiscard]] auto begin() const { return first; }
        [[nodiscard]] auto end() const { return last; }
        [[nodiscard]] bool empty() const { return first == last; }
        [[nodiscard]] std::size_t size() const {
            return static_cast<std::size_t>(std::distance(first, last));
        }
    };

    [[nodiscard]] auto begin() const { return values_.begin(); }
    [[nodiscard]] auto end() const { return values_.end(); }
    [[nodiscard]] auto find(const Recollection& key) const { return values_.find(key); }
    [[nodiscard]] auto upper_bound(const Recollection& key) const {
        return values_.upper_bound(key);
    }
    [[nodiscard]] std::size_t size() const { return values_.size(); }
    [[nodiscard]] bool empty() const { return values_.empty(); }
    [[nodiscard]] bool contains(const Recollection& key) const { return values_.contains(key); }
    [[nodiscard]] const std::string& at(const Recollection& key) const { return values_.at(key); }

    /// All that is remembered of one.
    [[nodiscard]] Range of(const std::string& character) const {
        return {values_.lower_bound({character}), values_.lower_bound({character + '\0'})};
    }
    /// That those triggers have fired, for anyone. It looks at every memory, unless there are no
    /// triggers.
    [[nodiscard]] std::vector<Recollection> firings_of(const std::set<TriggerId>& triggers) const;
    [[nodiscard]] std::size_t characters() const { return characters_; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    /// No less than its line has in a story.
    static std::size_t bytes_of(const Recollection& key, const std::string& value);

    /// Adds, replaces or (with nothing) removes one, and returns what was there.
    std::optional<std::string> exchange(const Recollection& key, std::optional<std::string> value);

    bool operator==(const Memories& other) const { return values_ == other.values_; }

private:
    [[nodiscard]] bool counts(const std::string& character) const {
        return !character.empty() && !of(character).empty();
    }

    std::map<Recollection, std::string> values_;
    std::size_t characters_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace troupe::routines
