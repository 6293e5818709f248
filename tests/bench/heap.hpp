#pragma once

#include <cstddef>

/// Counts kept by this program's `operator new`, which the library calls too. For one thread.
namespace troupe::bench::heap {

std::size_t allocations();

/// What is held now, with each block rounded up as the allocator rounds it.
std::size_t bytes_in_use();

} // namespace troupe::bench::heap
