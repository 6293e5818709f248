#pragma once

#include "stage/scene/change.hpp"

namespace troupe::stage {

/// One table of a scene as it would be after some edits. It copies nothing, and both must outlive
/// it.
template <class Kind>
class Overlay {
public:
    using Record = typename Kind::Record;

    Overlay(const Scene& scene, const Change& change) : scene_{scene} {
        for (const Edit<Kind>& edit : change.of<Kind>()) {
            edited_.emplace(edit.key, address_of(edit.after));
            removes_ = removes_ || !edit.after;
        }
    }

    [[nodiscard]] bool removes() const { return removes_; }
    [[nodiscard]] bool is_removed(const auto& key) const {
        const auto edited = edited_.find(key);
        return edited != edited_.end() && edited->second == nullptr;
    }

    [[nodiscard]] const Record* find(const auto& key) const {
        const auto edited = edited_.find(key);
        return edited != edited_.end() ? edited->second
                                       : routines::find_in(Kind::table(scene_), key);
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
        for (const auto& [key, record] : Kind::table(scene_)) {
            if (!edited_.contains(key)) {
                visit(key, record);
            }
        }
    }

private:
    const Scene& scene_;
    std::map<typename Kind::Key, const Record*, std::less<>> edited_;
    bool removes_ = false;
};

} // namespace troupe::stage
