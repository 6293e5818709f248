# What all id Tech 3 games share. Each game adds its file in abi/.
troupe_find_sources(sources)
list(FILTER sources EXCLUDE REGEX "^(entry\\.cpp$|abi/)")
add_library(troupe_idtech3 STATIC ${sources})
target_link_libraries(
  troupe_idtech3
  PUBLIC troupe_header troupe_navigation troupe_web
  PRIVATE Boost::headers nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS} $<$<PLATFORM_ID:Windows>:ws2_32>)
troupe_compile_by_folder(troupe_idtech3)
# Or windows.h would bring the old socket header into the unit that needs the new one.
target_compile_definitions(troupe_idtech3 PRIVATE $<$<PLATFORM_ID:Windows>:WIN32_LEAN_AND_MEAN>)

add_library(troupe_shim_entry OBJECT EXCLUDE_FROM_ALL entry.cpp)
target_link_libraries(troupe_shim_entry PUBLIC troupe_idtech3)

function(troupe_add_shim game module spec)
  add_library(troupe_${game} MODULE ${spec})
  target_link_libraries(troupe_${game} PRIVATE troupe_shim_entry troupe_plugin)
  troupe_link_loadable(troupe_${game})
  set_target_properties(
    troupe_${game}
    PROPERTIES PREFIX ""
               OUTPUT_NAME ${module}${TROUPE_MODULE_ARCHITECTURE}
               LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${game})
endfunction()

troupe_add_shim(quake3 qagame abi/quake3.cpp)
troupe_add_shim(jedi-academy jampgame abi/jedi_academy.cpp)
