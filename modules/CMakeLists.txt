# See runner/base/module.h. The arguments after the source are the libraries.
add_custom_target(modules)
function(add_module name source)
  add_library(module-${name} MODULE ${source})
  target_link_libraries(module-${name} PRIVATE ${ARGN} PkgConfig::GLIB)
  set_target_properties(module-${name} PROPERTIES OUTPUT_NAME ${name}
                                                  LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/modules)
  install(TARGETS module-${name} LIBRARY DESTINATION ${LIB_DIR}/modules)
  add_dependencies(modules module-${name})
endfunction()

add_module(archives archives.c base PkgConfig::ARCHIVE)
add_module(connection connection.c PkgConfig::CURL)
add_module(httpd httpd.c PkgConfig::MICROHTTPD)
add_module(junit ${PROJECT_SOURCE_DIR}/reports/junit.c reports PkgConfig::XML)
