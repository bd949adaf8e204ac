add_library(answer_formats STATIC clout.c plain_yaml.c rewrite.c ../floria/floria.c)
target_link_libraries(answer_formats PUBLIC base)

add_library(puccini MODULE library.c plugin.c)
target_link_libraries(puccini PRIVATE answer_formats plugin_header ${CMAKE_DL_LIBS})
install(TARGETS puccini DESTINATION ${LIB_DIR})
