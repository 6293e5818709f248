#include "navigation/navigator/background.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace troupe::navigation {
namespace {

/// A thread that starts while this lives gets no signals.
class SignalBlock {
public:
    SignalBlock() {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, &before_);
    }
    SignalBlock(const SignalBlock&) = delete;
    SignalBlock& operator=(const SignalBlock&) = delete;
    ~SignalBlock() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};

} // namespace

std::thread start_thread(std::function<void()> work) {
    const SignalBlock block;
    return std::thread{std::move(work)};
}

void run_in_background(std::function<void()> work) {
    start_thread([work = std::move(work)] {
        constexpr int less_urgent = 5;
        setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), less_urgent);
        work();
    }).detach();
}

} // namespace troupe::navigation
