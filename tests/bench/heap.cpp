#include "tests/bench/heap.hpp"

#include <atomic>
#include <cstdlib>
#include <malloc.h>
#include <new>

namespace {

thread_local std::size_t allocation_count = 0;
std::atomic<std::size_t> byte_count = 0;

void* counted(void* block) {
    if (block == nullptr) {
        throw std::bad_alloc();
    }
    ++allocation_count;
    byte_count += malloc_usable_size(block);
    return block;
}

void release(void* block) {
    byte_count -= malloc_usable_size(block);
    std::free(block);
}

} // namespace

namespace troupe::bench::heap {

std::size_t allocations() {
    return allocation_count;
}
std::size_t bytes_in_use() {
    return byte_count;
}

} // namespace troupe::bench::heap

// The standard library's array and nothrow forms call these.
void* operator new(std::size_t size) {
    return counted(std::malloc(size));
}
void* operator new(std::size_t size, std::align_val_t alignment) {
    return counted(memalign(static_cast<std::size_t>(alignment), size));
}
void operator delete(void* block) noexcept {
    release(block);
}
void operator delete(void* block, std::size_t) noexcept {
    release(block);
}
void operator delete(void* block, std::align_val_t) noexcept {
    release(block);
}
void operator delete(void* block, std::size_t, std::align_val_t) noexcept {
    release(block);
}
