#include "tests/server_stub/channel.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdlib>
#include <system_error>
#include <utility>

namespace troupe::tests {
namespace {

/// Only a hang should reach it, even under sanitizers on a busy machine.
constexpr std::chrono::milliseconds patience = std::chrono::seconds(60);

int checked(int result, const char* call) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category(), call);
    }
    return result;
}

} // namespace

Channel::Channel(int file) : file_(file) {
    checked(fcntl(file_, F_SETFL, O_NONBLOCK), "fcntl");
}

Channel::~Channel() {
    hang_up();
}

void Channel::hang_up() {
    if (file_ >= 0) {
        close(std::exchange(file_, -1));
    }
}

void Channel::send(std::string_view bytes) const {
    while (!bytes.empty()) {
        wait_for_room();
        const int count =
            checked(static_cast<int>(write(file_, bytes.data(), bytes.size())), "write");
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
}

bool Channel::offer(std::string_view bytes) const {
    return ::send(file_, bytes.data(), bytes.size(), MSG_NOSIGNAL) >= 0 || errno == EAGAIN;
}

void Channel::wait_for_room() const {
    wait_for(POLLOUT);
}

std::string Channel::read_through(std::string_view part) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (unread_.find(part) == std::string::npos) {
        if (std::chrono::steady_clock::now() > deadline || !receive()) {
            throw std::runtime_error("No '" + std::string(part) + "' came in:\n" + unread_);
        }
    }
    std::string text = unread_.substr(0, unread_.find(part) + part.size());
    unread_.erase(0, text.size());
    return text;
}

std::string Channel::read_to_end() {
    while (receive()) {
    }
    return std::exchange(unread_, {});
}

void Channel::wait_for(short events) const {
    pollfd watched{file_, events, 0};
    if (poll(&watched, 1, static_cast<int>(patience.count())) <= 0) {
        throw std::runtime_error("The stub fell silent after:\n" + unread_);
    }
}

bool Channel::receive() {
    wait_for(POLLIN);
    std::array<char, 65536> bytes{};
    const auto count = read(file_, bytes.data(), bytes.size());
    if (count > 0) {
        unread_.append(bytes.data(), static_cast<std::size_t>(count));
    }
    return count > 0 || (count < 0 && errno == EAGAIN);
}

int connect_to(std::uint16_t port) {
    const int file = checked(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "socket");
    const sockaddr_in address{
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    checked(connect(file, reinterpret_cast<const sockaddr*>(&address), sizeof address), "connect");
    return file;
}

int open_terminal() {
    const int file = checked(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC), "posix_openpt");
    checked(grantpt(file), "grantpt");
    checked(unlockpt(file), "unlockpt");
    const winsize size{.ws_row = 24, .ws_col = 80};
    checked(ioctl(file, TIOCSWINSZ, &size), "ioctl");
    return file;
}

} // namespace troupe::tests
