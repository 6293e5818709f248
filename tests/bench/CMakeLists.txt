find_package(benchmark REQUIRED)
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)

# Both programs reach the shipped library through the C header alone.
add_library(troupe_bench_support OBJECT crowd.cpp heap.cpp scenes.cpp)
target_include_directories(troupe_bench_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(troupe_bench_support PUBLIC troupe fmt::fmt)

add_executable(troupe-bench command_bench.cpp frame_bench.cpp growth_bench.cpp main.cpp
                            script_bench.cpp town_bench.cpp)
target_link_libraries(troupe-bench PRIVATE troupe_bench_support benchmark::benchmark)

add_executable(troupe-counts counts.cpp)
target_link_libraries(troupe-counts PRIVATE troupe_bench_support)

add_test(NAME "counts: a steady frame allocates nothing" COMMAND troupe-counts allocations)
add_test(NAME "counts: an NPC takes under 1 KiB" COMMAND troupe-counts memory)
add_test(NAME "counts: a town's story takes many frames" COMMAND troupe-counts story)
