#include "plugin/idtech3/platform/system.hpp"

#include <arpa/inet.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace troupe::idtech3 {

const char* system_name() {
    return "Linux";
}

std::filesystem::path path_from_engine(const std::string& bytes) {
    return bytes;
}

// Not `std::random_device`, which needs a newer C library than many rented servers have.
std::uint64_t random_number() {
    std::uint64_t number = 0;
    if (getentropy(&number, sizeof number) != 0) {
        throw std::system_error{errno, std::generic_category(), "the system gives no entropy"};
    }
    return number;
}

std::optional<std::array<char, 16>> ipv6_bytes(const std::string& text) {
    std::array<char, 16> bytes{};
    return inet_pton(AF_INET6, text.c_str(), bytes.data()) == 1 ? std::optional{bytes}
                                                                : std::nullopt;
}

} // namespace troupe::idtech3

// The C++ runtime's `random_device` calls this, and glibc's own would make the shim need 2.36.
extern "C" std::uint32_t arc4random() noexcept {
    return static_cast<std::uint32_t>(troupe::idtech3::random_number());
}
