add_library(proof STATIC proof.c)
target_link_libraries(proof PUBLIC exec test_support)
target_compile_definitions(proof PRIVATE PLUGIN_DIR="${CMAKE_LIBRARY_OUTPUT_DIRECTORY}")
add_dependencies(proof reference reference-mutant)
# Like the program, these find the modules from one level below the top of the build.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

foreach(name agreement citations mutation)
  add_executable(proof-${name} ${name}.c)
  target_link_libraries(proof-${name} PRIVATE proof)
  add_test(NAME proof-${name} COMMAND proof-${name})
  set_tests_properties(proof-${name} PROPERTIES LABELS proof)
endforeach()
