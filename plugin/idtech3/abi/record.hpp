#pragma once

#include "plugin/idtech3/abi/vector.hpp"

#include <cstddef>
#include <cstring>
#include <type_traits>

namespace troupe::idtech3 {

/// Where a structure of the engine's keeps one value.
template <class Value>
struct Field {
    std::size_t offset = 0;
};

/// A view of one such structure.
class Record {
public:
    explicit Record(void* start) : start_{static_cast<char*>(start)} {}

    [[nodiscard]] void* address() const { return start_; }
    [[nodiscard]] Record part(std::size_t offset) const { return Record{start_ + offset}; }

    template <class Value>
    [[nodiscard]] Value get(Field<Value> field) const {
        Value value{};
        std::memcpy(&value, start_ + field.offset, sizeof value);
        return value;
    }

    template <class Value>
    void set(Field<Value> field, std::type_identity_t<Value> value) const {
        std::memcpy(start_ + field.offset, &value, sizeof value);
    }

    [[nodiscard]] Vector get(Field<Vector> field) const {
        return get(Field<StoredVector>{field.offset}).value();
    }
    void set(Field<Vector> field, Vector value) const {
        set(Field<StoredVector>{field.offset}, stored(value));
    }

    void set_flags(Field<int> field, int flags, bool on) const {
        set(field, on ? get(field) | flags : get(field) & ~flags);
    }

private:
    char* start_;
};

} // namespace troupe::idtech3
