#include "navigation/navigator/background.hpp"

#include <windows.h>

#include <thread>

namespace troupe::navigation {

std::thread start_thread(std::function<void()> work) {
    return std::thread{std::move(work)};
}

void run_in_background(std::function<void()> work) {
    std::thread{[work = std::move(work)] {
        SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
        work();
    }}.detach();
}

} // namespace troupe::navigation
