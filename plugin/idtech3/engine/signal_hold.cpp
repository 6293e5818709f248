#include "plugin/idtech3/engine/signal_hold.hpp"

#include <utility>

namespace troupe::idtech3 {

void SignalHold::begin() {
    if (mask_before_) {
        return;
    }
    sigset_t requests;
    sigemptyset(&requests);
    for (const int request : {SIGTERM, SIGINT, SIGHUP, SIGQUIT}) {
        sigaddset(&requests, request);
    }
    pthread_sigmask(SIG_BLOCK, &requests, &mask_before_.emplace());
}

void SignalHold::end() {
    // The handler runs inside the call that lifts the block, and comes back here.
    if (const auto mask = std::exchange(mask_before_, std::nullopt)) {
        pthread_sigmask(SIG_SETMASK, &*mask, nullptr);
    }
}

} // namespace troupe::idtech3
