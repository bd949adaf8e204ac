# tests/fuzz/run sets the compiler and flags that these need.
add_executable(fuzz-readers EXCLUDE_FROM_ALL readers.c ${PROJECT_SOURCE_DIR}/reports/junit.c)
target_link_libraries(fuzz-readers PRIVATE exec reports PkgConfig::XML)

add_executable(fuzz-reference EXCLUDE_FROM_ALL reference.c)
target_link_libraries(fuzz-reference PRIVATE reference_passes)
target_sources(fuzz-reference PRIVATE ${PROJECT_SOURCE_DIR}/reference/base/run.c ${PROJECT_SOURCE_DIR}/reference/plugin.c)

add_dependencies(fuzz-reference modules)
# It finds the reference's modules beside itself.
set_target_properties(fuzz-reference PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})

target_link_options(fuzz-readers PRIVATE -fsanitize=fuzzer)
target_link_options(fuzz-reference PRIVATE -fsanitize=fuzzer)
