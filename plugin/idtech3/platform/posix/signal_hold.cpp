#include "plugin/idtech3/platform/signal_hold.hpp"

#include <csignal>
#include <optional>
#include <utility>

namespace troupe::idtech3::signal_hold {
namespace {

std::optional<sigset_t> mask_before;

} // namespace

void begin() {
    if (mask_before) {
        return;
    }
    sigset_t requests;
    sigemptyset(&requests);
    for (const int request : {SIGTERM, SIGINT, SIGHUP, SIGQUIT}) {
        sigaddset(&requests, request);
    }
    pthread_sigmask(SIG_BLOCK, &requests, &mask_before.emplace());
}

void end() {
    // The handler runs inside the call that lifts the block, and comes back here.
    if (const auto mask = std::exchange(mask_before, std::nullopt)) {
        pthread_sigmask(SIG_SETMASK, &*mask, nullptr);
    }
}

} // namespace troupe::idtech3::signal_hold
