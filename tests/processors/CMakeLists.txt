set(here ${CMAKE_CURRENT_SOURCE_DIR})

add_executable(test_answer_formats test_answer_formats.c)
target_link_libraries(test_answer_formats answer_formats PkgConfig::CHECK)
add_test(NAME answer_formats COMMAND test_answer_formats)
add_test(NAME install_processor COMMAND ${here}/test_install.sh)

find_program(PYTHON3 python3)
if(PYTHON3)
  add_test(NAME python_worker COMMAND ${PYTHON3} -B ${here}/test_python_worker.py)
endif()

add_executable(list_verdicts list_verdicts.c)
target_link_libraries(list_verdicts base)
set(programs ${PROJECT_BINARY_DIR}/tosca-conform $<TARGET_FILE:list_verdicts>)
add_test(NAME ubicity_manifest COMMAND ${here}/test_ubicity.sh ${programs})

foreach(adapter puccini puccini-cli puccini-rs xopera xopera@0.6.9 xopera@0.6.4 xopera-api
                tosca-parser tosca-parser@2.13.0 tosca-parser@2.11.0 unfurl cloudify)
  add_test(NAME processor/${adapter} COMMAND ${here}/test_processor.sh ${programs} ${adapter})
  set_tests_properties(processor/${adapter} PROPERTIES LABELS processors SKIP_RETURN_CODE 77)
endforeach()
