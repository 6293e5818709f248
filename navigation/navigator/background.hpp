#pragma once

#include <functional>
#include <thread>

namespace troupe::navigation {

/// It gets no signals, since an engine ends its game in their handlers. Throws `std::system_error`.
std::thread start_thread(std::function<void()> work);

/// Runs `work` on such a thread, which nobody waits for, and which gives way to the server's
/// frames. It is not the least urgent of all, or a busy machine would never finish. Throws
/// `std::system_error`.
void run_in_background(std::function<void()> work);

} // namespace troupe::navigation
