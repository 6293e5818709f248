add_library(troupe_strict_host STATIC strict_host.cpp)
target_include_directories(troupe_strict_host PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(troupe_strict_host PUBLIC troupe Boost::headers)

add_executable(troupe-admins inspection.cpp random_admins.cpp typist.cpp)
target_link_libraries(troupe-admins PRIVATE troupe_strict_host nlohmann_json::nlohmann_json)

if(TROUPE_SANITIZE)
  add_test(NAME "stress: random admins" COMMAND troupe-admins 4000)
  return()
endif()
add_test(NAME "stress: random admins" COMMAND troupe-admins 20000 2)

# The sanitizers would replace the same system calls, and reserve far more memory than the cap.
add_executable(troupe-faults faults.cpp)
target_link_libraries(troupe-faults PRIVATE troupe_strict_host)
foreach(fault killed leftovers full read_only odd_names)
  add_test(NAME "stress: ${fault}" COMMAND troupe-faults ${fault})
endforeach()

add_executable(troupe-limits limits.cpp)
target_link_libraries(troupe-limits PRIVATE troupe_strict_host)
add_test(NAME "stress: limits" COMMAND troupe-limits)
