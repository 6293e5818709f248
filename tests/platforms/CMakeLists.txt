# The tests of a cross build. The native test program plays its scripts on this build's stub.
set(test_program ${PROJECT_SOURCE_DIR}/build/sanitize/troupe-tests)

set(files docs/examples_test.cpp navigation/files_test.cpp platforms/sameness_test.cpp)

# Of the library's tests, those that play on a stub. The others load the native library.
file(GLOB candidates CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/tests ../routes/*_test.cpp
     ../routines/*_test.cpp ../stage/*_test.cpp ../commands/*_test.cpp ../scene_io/*_test.cpp)
foreach(file IN LISTS candidates)
  file(STRINGS ../${file} plays REGEX "^#include \"tests/support/(stub|stages)\\.hpp\"")
  if(plays)
    list(APPEND files ${file})
  endif()
endforeach()

if(WIN32)
  add_executable(troupe-hold-open windows/hold_open.c)
  list(APPEND files platforms/windows_files_test.cpp)

  # Wine reads file names in the locale's encoding. It is to download nothing, to add nothing to
  # the user's menus, and to start no debugger that waits after a crash.
  set(environment WINEPREFIX=${PROJECT_BINARY_DIR}/wine WINEDEBUG=-all LC_ALL=C.UTF-8
                  WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d)
  set(fixtures wine)
  add_test(NAME wine/start COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/start_wine.sh)
  add_test(NAME wine/stop COMMAND wineserver --kill)
  set_tests_properties(wine/start PROPERTIES ENVIRONMENT "${environment}" FIXTURES_SETUP wine)
  set_tests_properties(wine/stop PROPERTIES ENVIRONMENT "${environment}" FIXTURES_CLEANUP wine)
endif()

# It takes `environment` and `fixtures` from here.
add_subdirectory(../install/archive archive)

list(APPEND environment TROUPE_STUB=$<TARGET_FILE:troupe-stub>)
foreach(file IN LISTS files)
  cmake_path(GET file STEM stem)
  cmake_path(REMOVE_EXTENSION file OUTPUT_VARIABLE name)
  add_test(NAME ${name} COMMAND ${test_program} --filenames-as-tags "[#${stem}]")
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" FIXTURES_REQUIRED "${fixtures}"
                                          FAIL_REGULAR_EXPRESSION "No tests ran")
endforeach()
