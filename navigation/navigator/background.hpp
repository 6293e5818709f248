#pragma once

#include <functional>

namespace troupe::navigation {

/// Runs `work` on a thread that nobody waits for, and that gives way to the server's frames. It is
/// not the least urgent of all, or a busy machine would never finish. Throws `std::system_error`.
void run_in_background(std::function<void()> work);

} // namespace troupe::navigation
