#include "routines/memories.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace troupe::routines {

namespace {

constexpr std::string_view account_mark = "Account ";

} // namespace

std::string character_named(std::string_view name) {
    constexpr std::size_t longest = 100;
    const std::string plain = printable(plain_name(name), longest);
    return plain.empty() ? "?" : plain;
}

std::string character_with_account(std::string_view account) {
    return std::string{account_mark} + printable(fold_case(account), longest_text - 32);
}

std::string character_of(const routes::Guest& guest) {
    return guest.account.empty() ? character_named(guest.name)
                                 : character_with_account(guest.account);
}

std::string character_called(std::string_view name, const routes::Audience& audience) {
    std::string plain = character_named(name);
    for (const auto& [id, guest] : audience.guests()) {
        if (!guest.account.empty() && character_named(guest.name) == plain) {
            return character_of(guest);
        }
    }
    return plain;
}

std::string character_written(std::string_view word) {
    return word.starts_with(account_mark) ? character_with_account(word.substr(account_mark.size()))
                                          : character_named(word);
}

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
