add_subdirectory(pages)

file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/junit\\.c$") # which is a module
add_library(reports STATIC ${sources})
target_link_libraries(reports PUBLIC model PRIVATE pages)
