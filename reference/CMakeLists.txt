# The passes are compiled once. Only the two files that hold the mutation switch are compiled for each plugin.
file(GLOB passes CONFIGURE_DEPENDS *.c */*.c)
set(switched ${CMAKE_CURRENT_SOURCE_DIR}/base/run.c ${CMAKE_CURRENT_SOURCE_DIR}/plugin.c)
list(REMOVE_ITEM passes ${switched})
list(FILTER passes EXCLUDE REGEX "/reference/modules/[^/]*$")

option(REFERENCE_COVERAGE "Count the lines of the reference that run, for tests/proof/coverage" OFF)
if(REFERENCE_COVERAGE)
  add_compile_options(--coverage)
  add_link_options(--coverage)
endif()

add_library(reference_passes OBJECT ${passes})
target_include_directories(reference_passes BEFORE PUBLIC .)
target_compile_definitions(reference_passes PRIVATE REFERENCE_VERSION="${PROJECT_VERSION}")
target_link_libraries(reference_passes PUBLIC plugin_header m PkgConfig::GLIB PkgConfig::YAML PkgConfig::JANSSON
                                              PkgConfig::PCRE2 ${CMAKE_DL_LIBS})

add_module(reference-download modules/download.c PkgConfig::CURL)
add_module(reference-unpack modules/unpack.c PkgConfig::ARCHIVE)
foreach(module module-reference-download module-reference-unpack)
  target_include_directories(${module} BEFORE PRIVATE .)
endforeach()

add_library(reference MODULE ${switched})
target_link_libraries(reference PRIVATE reference_passes)
add_dependencies(reference modules)
install(TARGETS reference LIBRARY DESTINATION ${LIB_DIR})

if(BUILD_TESTING)
  # With the configuration {"mutate": CLAUSE_ID}, this one breaks that rule. It is never installed.
  add_library(reference-mutant MODULE ${switched})
  target_compile_definitions(reference-mutant PRIVATE REFERENCE_MUTANT)
  target_link_libraries(reference-mutant PRIVATE reference_passes)
  add_dependencies(reference-mutant modules)
endif()
