# Sets TROUPE_SHIM if this build makes the games' modules: on a platform that the games run on, and
# without the sanitizers, with which a game cannot load a module.

if(TROUPE_MODULE_ARCHITECTURE AND NOT TROUPE_SANITIZE)
  set(TROUPE_SHIM ON)
  configure_file(scripts/troupe-install troupe-install COPYONLY)
else()
  set(TROUPE_SHIM OFF)
  set_target_properties(troupe_quake3 troupe_jedi-academy troupe_idtech3 PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
