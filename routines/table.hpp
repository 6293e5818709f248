#pragma once

#include <functional>
#include <map>
#include <optional>
#include <utility>

namespace troupe::routines {

template <class Key, class Record>
using Table = std::map<Key, Record, std::less<>>;

/// Null if there is none.
const auto* find_in(const auto& table, const auto& key) {
    const auto found = table.find(key);
    return found != table.end() ? &found->second : nullptr;
}

/// A plain record if there is none.
template <class Key, class Record>
const Record& record_in(const Table<Key, Record>& table, const auto& key) {
    static const Record plain{};
    const Record* found = find_in(table, key);
    return found != nullptr ? *found : plain;
}

/// For the tables that store no plain record.
template <class Record>
std::optional<Record> unless_plain(Record record) {
    return record == Record{} ? std::nullopt : std::optional{std::move(record)};
}

} // namespace troupe::routines
