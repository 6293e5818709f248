#pragma once

#include <troupe/troupe.h>

namespace troupe::tests {

/// The real library, loaded as a game loads it.
class Library {
public:
    Library();
    ~Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;

    [[nodiscard]] const troupe_plugin& plugin() const { return *plugin_; }

    /// Whether any of the library's code is mapped into this process.
    static bool is_resident();

private:
    void* handle_;
    const troupe_plugin* plugin_ = nullptr;
};

} // namespace troupe::tests
