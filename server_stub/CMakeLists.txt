# What playing a script needs, on any system.
file(GLOB portable CONFIGURE_DEPENDS *.cpp events/*.cpp host/*.cpp lines/*.cpp world/*.cpp
     system/${TROUPE_SYSTEM}/*.cpp run/script.cpp)
add_library(troupe_stub STATIC ${portable})
target_link_libraries(
  troupe_stub
  PUBLIC troupe_header troupe_navigation Boost::headers
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})

# An installed stub finds the library relative to itself, so the installation can be moved.
file(RELATIVE_PATH library_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
target_compile_definitions(
  troupe_stub PRIVATE TROUPE_LIBRARY_FOLDER="${library_folder}" TROUPE_VERSION="${PROJECT_VERSION}"
                      TROUPE_LIBRARY_NAME="$<TARGET_FILE_NAME:troupe>")

add_executable(troupe-stub run/main.cpp)
target_link_libraries(troupe-stub PRIVATE troupe_stub)

# Each is one unit: its folders are small, and reading their headers again would double their time.
set_target_properties(troupe_stub troupe-stub PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

if(CMAKE_CROSSCOMPILING)
  include(script_only/stub.cmake)
else()
  include(whole_stub.cmake)
endif()
