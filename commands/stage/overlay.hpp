#pragma once

#include "commands/stage/change.hpp"

namespace troupe::commands {

/// One table of a scene as it would be after some edits. It copies nothing, and both must outlive
/// it.
template <class Table>
class Overlay {
public:
    using Key = typename Table::key_type;
    using Record = typename Table::mapped_type;

    explicit Overlay(const Table& table) : table_{table} {}

    Overlay(const Table& table, const std::vector<Edit<Key, Record>>& edits) : table_{table} {
        for (const auto& each : edits) {
            edit(each.key, each.after ? &*each.after : nullptr);
        }
    }

    /// Null removes the record.
    void edit(const Key& key, const Record* after) {
        edited_.emplace(key, after);
        removes_ = removes_ || after == nullptr;
    }

    [[nodiscard]] bool removes() const { return removes_; }
    [[nodiscard]] bool is_removed(const auto& key) const {
        const auto edited = edited_.find(key);
        return edited != edited_.end() && edited->second == nullptr;
    }

    [[nodiscard]] const Record* find(const auto& key) const {
        if (const auto edited = edited_.find(key); edited != edited_.end()) {
            return edited->second;
        }
        const auto found = table_.find(key);
        return found != table_.end() ? &found->second : nullptr;
    }

    /// Both call `visit` with keys and records.
    void for_each_edited(const auto& visit) const {
        for (const auto& [key, record] : edited_) {
            if (record != nullptr) {
                visit(key, *record);
            }
        }
    }
    void for_each_untouched(const auto& visit) const {
        for (const auto& [key, record] : table_) {
            if (!edited_.contains(key)) {
                visit(key, record);
            }
        }
    }

private:
    const Table& table_;
    std::map<Key, const Record*, std::less<>> edited_;
    bool removes_ = false;
};

template <class Table, class Edits>
Overlay(const Table&, const Edits&) -> Overlay<Table>;

} // namespace troupe::commands
