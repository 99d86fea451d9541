# Installs the headers, the libraries, a CMake package and a pkg-config file. Both of the last find
# the rest by relative paths, so the prefix may be moved.
include(CMakePackageConfigHelpers)

install(DIRECTORY "${root}/include/" TYPE INCLUDE)
install(FILES "${root}/LICENSE-MIT" "${root}/LICENSE-APACHE" "${root}/LICENSE-CRATES"
    DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/deskovky")
list(TRANSFORM archives PREPEND "${staged}/" OUTPUT_VARIABLE staged_archives)
install(FILES ${staged_archives} TYPE LIB)
if(DESKOVKY_SHARED)
    install(PROGRAMS "${staged}/${shared_name}" DESTINATION "${shared_destination}")
endif()
if(DESKOVKY_SHARED AND NOT WIN32)
    file(CREATE_LINK "${shared_name}" "${staged}/${cargo_name}" SYMBOLIC)
    install(FILES "${staged}/${cargo_name}" TYPE LIB)
endif()

set(package "${CMAKE_INSTALL_LIBDIR}/cmake/deskovky")
configure_package_config_file(cmake/deskovky-config.cmake.in deskovky-config.cmake
    INSTALL_DESTINATION "${package}"
    PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR shared_destination)
write_basic_package_version_file(deskovky-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES
    "${PROJECT_BINARY_DIR}/deskovky-config.cmake"
    "${PROJECT_BINARY_DIR}/deskovky-config-version.cmake"
    "${PROJECT_BINARY_DIR}/deskovky-targets.cmake"
    DESTINATION "${package}")

set(pc_dir "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig")
file(RELATIVE_PATH pc_to_prefix "${pc_dir}" "${CMAKE_INSTALL_PREFIX}")
file(RELATIVE_PATH pc_to_include "${pc_dir}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(JOIN system_libraries " " pc_system_libraries)
configure_file(cmake/deskovky.pc.in deskovky.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/deskovky.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
