#pragma once

#include <cstddef>

/// Counts kept by this program's `operator new`, which the library calls too.
namespace troupe::bench::heap {

/// Those of the calling thread.
std::size_t allocations();

/// What is held now, with each block rounded up as the allocator rounds it.
std::size_t bytes_in_use();

} // namespace troupe::bench::heap
