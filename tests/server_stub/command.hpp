#pragma once

#include "tests/support/paths.hpp"
#include "tests/support/stub.hpp"

#include <string>

namespace troupe::tests {

inline Texts joined(Texts first, const Texts& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// Starts the stub on that data folder with no other flags than these.
inline Texts stub_command(const Stub& stub, const Texts& flags = {}) {
    return joined({stub_path(), "--data", stub.data().path()}, flags);
}

/// Runs `command` as "$@" in a shell line, which can redirect it.
inline Texts in_shell(const std::string& line, const Texts& command) {
    return joined({"bash", "-c", line, "bash"}, command);
}

inline std::string repeated(const std::string& text, std::size_t count) {
    std::string result;
    while (count-- > 0) {
        result += text;
    }
    return result;
}

/// NPC 1, with the key and name Guard, sets off from 0 0 0 for 3000 0 0.
inline const std::string walker = "/npc route 1 1 at 3000 0 0\n"
                                  "/npc route 1 2 at 3000 300 0\n"
                                  "/npc spawn key guard name Guard at 0 0 0 route 1\n";

} // namespace troupe::tests
