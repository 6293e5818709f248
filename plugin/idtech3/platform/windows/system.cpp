#include "plugin/idtech3/platform/system.hpp"

#include <ws2tcpip.h>

#include <random>

namespace troupe::idtech3 {

const char* system_name() {
    return "Windows";
}

std::filesystem::path path_from_engine(const std::string& bytes) {
    const auto size = static_cast<int>(bytes.size());
    std::wstring wide(bytes.size(), L'\0');
    wide.resize(static_cast<std::size_t>(
        MultiByteToWideChar(CP_ACP, 0, bytes.data(), size, wide.data(), size)));
    return wide;
}

std::uint64_t random_number() {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>{}(device);
}

std::optional<std::array<char, 16>> ipv6_bytes(const std::string& text) {
    std::array<char, 16> bytes{};
    return inet_pton(AF_INET6, text.c_str(), bytes.data()) == 1 ? std::optional{bytes}
                                                                : std::nullopt;
}

} // namespace troupe::idtech3
