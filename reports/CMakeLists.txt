add_subdirectory(pages)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(reports STATIC ${sources})
target_link_libraries(reports PUBLIC model PkgConfig::XML PRIVATE pages)
