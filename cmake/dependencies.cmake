# The plugin's libraries. Those with compiled code are Troupe::lua, Troupe::recast and Troupe::zip.

find_package(PkgConfig REQUIRED)

if(CMAKE_CROSSCOMPILING)
  include(${CMAKE_CURRENT_LIST_DIR}/host_headers.cmake)
else()
  find_package(Boost 1.81 REQUIRED)
  find_package(fmt REQUIRED)
  find_package(spdlog REQUIRED)
  find_package(nlohmann_json REQUIRED)
endif()

if(TROUPE_SELF_CONTAINED)
  include(${CMAKE_CURRENT_LIST_DIR}/libraries_from_source.cmake)
else()
  include(${CMAKE_CURRENT_LIST_DIR}/system_libraries.cmake)
endif()
