# What `cmake --install` and CPack put beside the program and its plugins. Nothing installed holds the prefix, so an
# installation can be moved.
install(DIRECTORY cases clauses profiles reports/schemas examples DESTINATION ${DATA_DIR})
install(DIRECTORY adapters DESTINATION ${DATA_DIR} USE_SOURCE_PERMISSIONS
        REGEX "\\.[ch]$|/(CMakeLists\\.txt|include|floria|__pycache__|\\..*_cache|mypy\\.ini|ruff\\.toml)$" EXCLUDE)
install(PROGRAMS scripts/install-processor DESTINATION ${DATA_DIR}/scripts)
install(FILES adapters/include/tosca_conform_plugin.h DESTINATION include)
install(DIRECTORY docs DESTINATION share/doc/tosca-conform)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/tosca-conform)
install(FILES LICENSE DESTINATION share/doc/tosca-conform RENAME copyright)
install(FILES packaging/completions/tosca-conform.bash DESTINATION share/bash-completion/completions RENAME tosca-conform)
install(FILES packaging/completions/_tosca-conform DESTINATION share/zsh/vendor-completions)
install(FILES packaging/completions/tosca-conform.fish DESTINATION share/fish/vendor_completions.d)
install(PROGRAMS packaging/completions/candidates DESTINATION ${DATA_DIR}/scripts)

configure_file(packaging/tosca-conform.pc.in tosca-conform.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/tosca-conform.pc DESTINATION share/pkgconfig)

add_custom_command(OUTPUT tosca-conform.1
                   COMMAND ${PROJECT_SOURCE_DIR}/packaging/write-man-page $<TARGET_FILE:runner> tosca-conform.1
                   DEPENDS runner packaging/write-man-page VERBATIM)
add_custom_target(man-page ALL DEPENDS tosca-conform.1)
install(FILES ${PROJECT_BINARY_DIR}/tosca-conform.1 DESTINATION share/man/man1)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The tosca-conform maintainers" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_FILE_NAME ${PROJECT_NAME}-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Runs clause-tagged cases against a TOSCA processor, and reports what it supports.")
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# install-processor needs these.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, python3-venv")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cargo, iproute2")
include(CPack)
