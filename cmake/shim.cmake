# Sets TROUPE_SHIM if this build makes the games' modules. Their dialects hold the layouts of
# x86-64, and the game cannot load a module that is built with the sanitizers.

get_property(TROUPE_GAMES GLOBAL PROPERTY TROUPE_GAMES)
list(TRANSFORM TROUPE_GAMES PREPEND troupe_ OUTPUT_VARIABLE shims)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND CMAKE_SIZEOF_VOID_P EQUAL 8 AND NOT TROUPE_SANITIZE)
  set(TROUPE_SHIM ON)
  configure_file(scripts/troupe-install troupe-install COPYONLY)
  # Unused parts of the C++ runtime would call for a newer glibc than many servers have.
  set_property(TARGET ${shims} APPEND PROPERTY LINK_OPTIONS LINKER:--gc-sections)
else()
  set(TROUPE_SHIM OFF)
  set_target_properties(${shims} troupe_navigator troupe_idtech3 PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
