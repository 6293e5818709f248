# What all id Tech 3 games share. Each game adds one dialect.
if(WIN32)
  set(other_system posix)
else()
  set(other_system windows)
endif()
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/idtech3/(entry\\.cpp$|abi/|platform/${other_system}/)")
add_library(troupe_idtech3 STATIC ${sources})
target_include_directories(troupe_idtech3 PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(troupe_idtech3 PUBLIC troupe_header PRIVATE Boost::headers nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS}
                      $<$<PLATFORM_ID:Windows>:ws2_32>)
troupe_precompile(troupe_idtech3)

# The C++ runtime is linked in, since a rented server may have an old one or none.
function(troupe_add_shim game module)
  string(REPLACE - _ abi ${game})
  add_library(troupe_${game} MODULE entry.cpp abi/${abi}.cpp)
  target_link_libraries(troupe_${game} PRIVATE troupe_idtech3 troupe_plugin)
  set_property(GLOBAL APPEND PROPERTY TROUPE_GAMES ${game})
  troupe_link_lua_in(troupe_${game})
  target_link_options(troupe_${game} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  if(NOT TROUPE_SANITIZE)
    target_link_options(troupe_${game} PRIVATE LINKER:--no-undefined -static-libstdc++
                        -static-libgcc)
  endif()
  set_target_properties(
    troupe_${game}
    PROPERTIES PREFIX ""
               OUTPUT_NAME ${module}
               LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${game}
               LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  # The shim looks for the navigator beside itself.
  add_dependencies(troupe_${game} troupe_navigator)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${game})
  file(CREATE_LINK ../troupe-navigation ${PROJECT_BINARY_DIR}/${game}/troupe-navigation SYMBOLIC)
endfunction()

troupe_add_shim(quake3 qagamex86_64)
troupe_add_shim(jedi-academy jampgamex86_64)
