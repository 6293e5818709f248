find_package(Threads REQUIRED)

troupe_add_part(troupe_scene_io)
target_link_libraries(troupe_scene_io PUBLIC troupe_commands PRIVATE Boost::headers)
target_link_libraries(troupe_scene_io PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
