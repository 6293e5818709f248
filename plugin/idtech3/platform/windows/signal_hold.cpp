#include "plugin/idtech3/platform/signal_hold.hpp"

#include <windows.h>

#include <atomic>

// Windows runs the engine's handler on a thread of its own, so the hold is a lock.
namespace troupe::idtech3::signal_hold {
namespace {

SRWLOCK lock = SRWLOCK_INIT;
std::atomic<DWORD> holder = 0;

} // namespace

void begin() {
    if (holder != GetCurrentThreadId()) {
        AcquireSRWLockExclusive(&lock);
        holder = GetCurrentThreadId();
    }
}

void end() {
    if (holder == GetCurrentThreadId()) {
        holder = 0;
        ReleaseSRWLockExclusive(&lock);
    }
}

} // namespace troupe::idtech3::signal_hold
