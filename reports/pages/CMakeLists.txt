add_library(pages STATIC)

function(embed name)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.c)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DOUTPUT=${output} "-DFILES=${ARGN}" -P embed.cmake
    DEPENDS embed.cmake ${ARGN}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    VERBATIM)
  target_sources(pages PRIVATE ${output})
endfunction()

embed(page_markup page.html)
embed(page_style theme.css page.css table.css)
# The scripts become one module, so each may use what those before it define.
embed(page_script dom.js data.js state.js marks.js diff.js case.js table.js tree.js views.js controls.js main.js)
