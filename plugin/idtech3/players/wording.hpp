#pragma once

#include <string>

namespace troupe::idtech3 {

/// A sentence of the host's own, in the form of the plugin's replies.
inline std::string framed(const std::string& sentence) {
    return "^8+++^7 " + sentence + "^8.^7";
}

/// A value in such a sentence.
inline std::string mark(const std::string& text) {
    return "^3" + text + "^7";
}

} // namespace troupe::idtech3
