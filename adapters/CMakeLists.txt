add_library(plugin_loader STATIC plugin.c)
target_link_libraries(plugin_loader PUBLIC plugin_header ${CMAKE_DL_LIBS})

add_executable(tosca-conform-host host.c)
target_link_libraries(tosca-conform-host PRIVATE plugin_loader)
set_target_properties(tosca-conform-host PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
install(TARGETS tosca-conform-host DESTINATION ${LIB_DIR})

add_library(transports STATIC answer.c command.c direct.c http.c http_client.c manifest.c manifest_read.c matcher.c pack.c
                              placeholder.c process.c protocol.c worker.c)
target_link_libraries(transports PUBLIC model answer_formats plugin_loader)
