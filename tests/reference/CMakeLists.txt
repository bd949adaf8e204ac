add_library(reference_ask STATIC ask.c chain.c)
target_link_libraries(reference_ask PUBLIC plugin_header PkgConfig::GLIB PkgConfig::JANSSON ${CMAKE_DL_LIBS})
target_compile_definitions(reference_ask PRIVATE PLUGIN_DIR="${CMAKE_LIBRARY_OUTPUT_DIRECTORY}")
add_dependencies(reference_ask reference reference-mutant)

# What the catalogue cannot show: the places of diagnostics, limits, hostile archives, open points and requests.
foreach(name archives diagnostics interactions limits placement requests slips)
  add_executable(reference-${name} ${name}.c)
  target_link_libraries(reference-${name} PRIVATE reference_ask test_support PkgConfig::ARCHIVE)
  add_test(NAME reference-${name} COMMAND reference-${name})
  set_tests_properties(reference-${name} PROPERTIES LABELS reference)
endforeach()

add_executable(reference-benchmark EXCLUDE_FROM_ALL benchmark.c)
target_link_libraries(reference-benchmark PRIVATE reference_ask)
