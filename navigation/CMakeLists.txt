find_package(Threads REQUIRED)

troupe_add_part(troupe_navigation)
target_link_libraries(troupe_navigation PRIVATE Troupe::recast Troupe::zip Boost::headers
                                                Threads::Threads)
target_link_libraries(troupe_navigation PUBLIC troupe_base)
