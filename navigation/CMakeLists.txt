find_package(Threads REQUIRED)

troupe_find_sources(sources)
add_library(troupe_navigation STATIC ${sources})
troupe_compile_by_folder(troupe_navigation)
target_link_libraries(troupe_navigation PRIVATE Troupe::recast Troupe::zip Boost::headers
                                                Threads::Threads)
target_link_libraries(troupe_navigation PUBLIC troupe_base)
