# Lua's C++ build, whose errors unwind the stack as exceptions do.

find_package(PkgConfig REQUIRED)
pkg_check_modules(LUA REQUIRED IMPORTED_TARGET lua5.4-c++)

# Links Lua into a game's module, since a rented server may have none.
#
# Debian's archive is position-independent but for its references to the standard streams. Only
# functions that habits cannot reach have those, so a copy of it points them at a null stream.
function(troupe_link_lua_in target)
  find_library(LUA_ARCHIVE liblua5.4-c++.a REQUIRED)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}-lua)
  set(renames)
  foreach(stream stdin stdout stderr)
    list(APPEND renames --redefine-sym ${stream}=troupe_no_${stream})
    string(APPEND definitions "void* troupe_no_${stream};\n")
  endforeach()
  file(CONFIGURE OUTPUT ${folder}/streams.c CONTENT "${definitions}")
  add_custom_command(
    OUTPUT ${folder}/lua.a
    COMMAND ${CMAKE_OBJCOPY} ${renames} ${LUA_ARCHIVE} ${folder}/lua.a
    DEPENDS ${LUA_ARCHIVE})
  target_sources(${target} PRIVATE ${folder}/streams.c ${folder}/lua.a)
  # Whole, since it may come before what uses it. The linker drops what is never called.
  target_link_libraries(${target} PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,${folder}/lua.a>")
endfunction()
