# An install from this platform's archive. Debian has no server for Jedi Academy or for Windows, so
# a small engine and a small mod stand in for them.

add_executable(troupe-small-engine engine.cpp)
target_link_libraries(troupe-small-engine PRIVATE troupe_idtech3)
target_link_options(troupe-small-engine PRIVATE $<$<BOOL:${CMAKE_CROSSCOMPILING}>:-static-libstdc++>
                    $<$<PLATFORM_ID:Windows>:-static>)
add_library(troupe_small_mod MODULE mod.c)

if(WIN32)
  set(script windows.sh)
else()
  set(script linux.sh)
endif()
add_test(NAME "install: the archive"
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${PROJECT_BINARY_DIR}
                 $<TARGET_FILE:troupe-small-engine> $<TARGET_FILE:troupe_small_mod>
                 ${TROUPE_MODULE_ARCHITECTURE})
add_test(NAME "install: the page"
         COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/page.test.js $<TARGET_FILE:troupe-small-engine>
                 $<TARGET_FILE:troupe_small_mod> $<TARGET_FILE:troupe_jedi-academy>)
set_tests_properties("install: the archive" "install: the page"
                     PROPERTIES ENVIRONMENT "${environment}" FIXTURES_REQUIRED "${fixtures}")
