#include "server_stub/io/stop.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <system_error>

namespace troupe::server_stub::stop {
namespace {

// Global, because a signal handler can reach nothing else.
volatile std::sig_atomic_t first_signal = 0;
int wake_up = -1;

void handle(int signal, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    // A signal must not break off the plugin's writing of a scene.
    action.sa_flags = SA_RESTART;
    sigaction(signal, &action, nullptr);
}

} // namespace

void catch_signals() {
    wake_up = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (wake_up < 0) {
        throw std::system_error(errno, std::generic_category(), "cannot watch for signals");
    }
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        handle(signal, request);
    }
    handle(SIGPIPE, SIG_IGN);
}

void request(int signal) {
    if (requested()) {
        return;
    }
    first_signal = signal;
    const int interrupted_error = errno;
    const std::uint64_t one = 1;
    [[maybe_unused]] const auto written = write(wake_up, &one, sizeof one);
    errno = interrupted_error;
}

bool requested() {
    return first_signal != 0;
}

int signal_number() {
    return first_signal;
}

int descriptor() {
    return wake_up;
}

bool wait_for(int file, short events) {
    while (!requested()) {
        std::array<pollfd, 2> watched = {{{file, events, 0}, {wake_up, POLLIN, 0}}};
        if (poll(watched.data(), watched.size(), -1) > 0 && watched[0].revents != 0) {
            return true;
        }
    }
    return false;
}

} // namespace troupe::server_stub::stop
