find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.c)
list(FILTER sources EXCLUDE REGEX "^(bench|comparison|fuzz|install|openarena|openjk|stress)/")
list(FILTER sources EXCLUDE REGEX "^(idtech3/academy|platforms/windows)/")

add_executable(troupe-tests ${sources} ${PROJECT_SOURCE_DIR}/plugin/idtech3/abi/quake3.cpp)
add_dependencies(troupe-tests troupe troupe-stub)
target_link_libraries(
  troupe-tests PRIVATE troupe_scene_io troupe_stub troupe_idtech3 troupe_header Catch2::Catch2
                       nlohmann_json::nlohmann_json rapidcheck ${CMAKE_DL_LIBS})
set_source_files_properties(
  support/paths.cpp
  PROPERTIES
    COMPILE_DEFINITIONS
    "TROUPE_LIBRARY=\"$<TARGET_FILE:troupe>\";TROUPE_STUB=\"$<TARGET_FILE:troupe-stub>\";TROUPE_SOURCE=\"${PROJECT_SOURCE_DIR}\""
)
target_compile_definitions(troupe-tests PRIVATE TROUPE_SANITIZE=$<BOOL:${TROUPE_SANITIZE}>)

troupe_compile_by_folder(troupe-tests)
# Catch2 2 compiles its implementation where a macro comes before its header.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# One CTest test a file: enough to fill every core, without a process for each test case.
foreach(source IN LISTS sources)
  file(STRINGS ${source} cases REGEX "^(TEMPLATE_)?TEST_CASE")
  # The cross builds run those in platforms/.
  if(cases AND NOT source MATCHES "^platforms/")
    cmake_path(GET source STEM stem)
    cmake_path(REMOVE_EXTENSION source OUTPUT_VARIABLE name)
    add_test(NAME ${name} COMMAND troupe-tests --filenames-as-tags "[#${stem}]")
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 FAIL_REGULAR_EXPRESSION "No tests ran")
  endif()
endforeach()
