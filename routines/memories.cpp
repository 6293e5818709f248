#include "routines/memories.hpp"

#include <algorithm>

namespace troupe::routines {

std::vector<Recollection> Memories::firings_of(const std::set<TriggerId>& triggers) const {
    std::vector<Recollection> firings;
    for (auto next = begin(); !triggers.empty() && next != end(); ++next) {
        if (triggers.contains(next->first.trigger)) {
            firings.push_back(next->first);
        }
    }
    return firings;
}

std::size_t Memories::bytes_of(const Recollection& key, const std::string& value) {
    constexpr std::size_t other_words = 24;
    const auto escaped = [](const std::string& text) {
        return text.size() + static_cast<std::size_t>(std::ranges::count(text, '"') +
                                                      std::ranges::count(text, '\\'));
    };
    return other_words + escaped(key.character) + key.variable.size() + escaped(value);
}

std::optional<std::string> Memories::exchange(const Recollection& key,
                                              std::optional<std::string> value) {
    characters_ -= counts(key.character) ? 1 : 0;
    std::optional<std::string> previous;
    if (auto node = values_.extract(key)) {
        bytes_ -= bytes_of(key, node.mapped());
        previous = std::move(node.mapped());
    }
    if (value) {
        bytes_ += bytes_of(key, *value);
        values_.emplace(key, std::move(*value));
    }
    characters_ += counts(key.character) ? 1 : 0;
    return previous;
}

} // namespace troupe::routines
