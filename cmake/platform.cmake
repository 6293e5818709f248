# What differs between the platforms.
#
# TROUPE_SYSTEM               posix or windows. Of source folders with these names, one is compiled.
# TROUPE_MODULE_ARCHITECTURE  How the games end a module's name. Unset where they do not run.

if(WIN32)
  set(TROUPE_SYSTEM windows)
  set(TROUPE_OTHER_SYSTEM posix)
  set(TROUPE_MODULE_ARCHITECTURE x86)
  set(CMAKE_SHARED_LIBRARY_PREFIX "")
else()
  set(TROUPE_SYSTEM posix)
  set(TROUPE_OTHER_SYSTEM windows)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL i686)
    set(TROUPE_MODULE_ARCHITECTURE i386)
  elseif(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    set(TROUPE_MODULE_ARCHITECTURE x86_64)
  endif()
endif()

# Sets `variable` to this system's .cpp files below the calling folder.
function(troupe_find_sources variable)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  list(FILTER sources EXCLUDE REGEX "(^|/)${TROUPE_OTHER_SYSTEM}/")
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Links a library that a host loads. It exports what the calling folder's exports.map lists.
function(troupe_link_loadable target)
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  set_target_properties(${target} PROPERTIES LINK_DEPENDS ${exports})
  target_link_options(${target} PRIVATE LINKER:--version-script=${exports})
  if(NOT TROUPE_SANITIZE)
    # Unused parts of the C++ runtime would call for a newer glibc than many servers have.
    target_link_options(${target} PRIVATE LINKER:--no-undefined LINKER:--gc-sections)
  endif()
  if(WIN32)
    target_link_options(${target} PRIVATE -static)
  elseif(TROUPE_SELF_CONTAINED AND (CMAKE_CROSSCOMPILING OR NOT target STREQUAL troupe))
    # A rented server may have an old C++ runtime or none. The native library shares its host's.
    target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc)
  endif()
endfunction()
