function(runner_library name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.c)
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

runner_library(base PkgConfig::GLIB PkgConfig::YAML PkgConfig::JANSSON m)
