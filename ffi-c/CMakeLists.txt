# Builds libdeskovky with cargo. Use it alone, or through add_subdirectory or FetchContent.
cmake_minimum_required(VERSION 3.21...3.31)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
file(STRINGS "${root}/Cargo.toml" version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
file(STRINGS "${root}/include/deskovky.h" abi REGEX "^#define DSK_ABI_VERSION ")
string(REGEX MATCH "[0-9]+" abi "${abi}")

project(deskovky VERSION ${version} LANGUAGES C
    DESCRIPTION "Rules for three Czech board games: Mill, Sheepfold and Wild Kingdom")
include(GNUInstallDirs)

option(DESKOVKY_INSTALL "Install deskovky's headers, libraries and packages" ${PROJECT_IS_TOP_LEVEL})
set(DESKOVKY_RUST_TARGET "" CACHE STRING "The Rust target to build for, if it is not the host's")
set(DESKOVKY_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")

find_program(DESKOVKY_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin")
if(NOT DESKOVKY_CARGO)
    message(FATAL_ERROR "deskovky needs cargo. Install Rust, or set DESKOVKY_CARGO to its path.")
endif()
get_filename_component(rust_bin "${DESKOVKY_CARGO}" DIRECTORY)
find_program(DESKOVKY_RUSTC rustc HINTS "${rust_bin}" REQUIRED)

set(target_flag "")
if(DESKOVKY_RUST_TARGET)
    set(target_flag "--target=${DESKOVKY_RUST_TARGET}")
elseif(CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "To cross-compile deskovky, set DESKOVKY_RUST_TARGET.")
endif()

# The static library needs the system libraries that Rust's standard library does. They differ by
# platform and by release, so ask rustc, and leave out those that the C compiler links anyway.
file(WRITE "${PROJECT_BINARY_DIR}/probe/empty.rs" "")
execute_process(
    COMMAND "${DESKOVKY_RUSTC}" ${target_flag} --crate-type=staticlib --print=native-static-libs
        --color=never empty.rs
    WORKING_DIRECTORY "${PROJECT_BINARY_DIR}/probe"
    ERROR_VARIABLE notes)
file(REMOVE_RECURSE "${PROJECT_BINARY_DIR}/probe")
if(NOT notes MATCHES "native-static-libs: ([^\r\n]*)")
    message(FATAL_ERROR "rustc could not build a static library:\n${notes}")
endif()
string(REPLACE " " ";" system_libraries "${CMAKE_MATCH_1}")
list(FILTER system_libraries EXCLUDE REGEX "^(-lc|-lgcc_s|/defaultlib:.*)$")

# Cargo gives a shared library no version, so it is renamed, and a link keeps cargo's name.
set(static_name libdeskovky.a)
set(import_name "")
set(link_flag "")
if(WIN32)
    set(cargo_name deskovky.dll)
    set(shared_name deskovky.dll)
    set(shared_destination "${CMAKE_INSTALL_BINDIR}")
    if(MINGW)
        set(import_name libdeskovky.dll.a)
    else()
        set(static_name deskovky.lib)
        set(import_name deskovky.dll.lib)
    endif()
elseif(APPLE)
    set(cargo_name libdeskovky.dylib)
    set(shared_name libdeskovky.${abi}.dylib)
    set(shared_destination "${CMAKE_INSTALL_LIBDIR}")
    set(soname "@rpath/${shared_name}")
    set(link_flag "-Clink-arg=-Wl,-install_name,${soname}")
else()
    set(cargo_name libdeskovky.so)
    set(shared_name libdeskovky.so.${abi})
    set(shared_destination "${CMAKE_INSTALL_LIBDIR}")
    set(soname "${shared_name}")
    set(link_flag "-Clink-arg=-Wl,-soname,${soname}")
endif()

set(built "${DESKOVKY_CARGO_TARGET_DIR}/${DESKOVKY_RUST_TARGET}/release")
set(staged "${PROJECT_BINARY_DIR}/lib")
set(archives ${static_name} ${import_name})
list(TRANSFORM archives PREPEND "${built}/" OUTPUT_VARIABLE built_archives)
list(TRANSFORM archives PREPEND "${staged}/" OUTPUT_VARIABLE staged_archives)
file(MAKE_DIRECTORY "${staged}")

# It runs every time, as only cargo knows what is stale. It is a release build in every
# configuration: nobody debugs through it, and the bots need the speed. Make names its job server
# in MAKEFLAGS without passing it on, which cargo would warn of.
add_custom_target(deskovky_cargo ALL
    COMMAND "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS --unset=MFLAGS
        "${DESKOVKY_CARGO}" rustc --release --locked --package=deskovky-ffi --lib ${target_flag}
        "--target-dir=${DESKOVKY_CARGO_TARGET_DIR}" -- ${link_flag}
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${built_archives} "${staged}"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}/${cargo_name}" "${staged}/${shared_name}"
    BYPRODUCTS ${staged_archives} "${staged}/${shared_name}"
    WORKING_DIRECTORY "${root}"
    COMMENT "Building deskovky with cargo"
    USES_TERMINAL VERBATIM)

# The same file defines the targets in a build tree and in an installed package.
configure_file(cmake/deskovky-targets.cmake.in deskovky-targets.cmake @ONLY)
include("${PROJECT_BINARY_DIR}/deskovky-targets.cmake")
_deskovky_add_targets("${root}/include" "${staged}" "${staged}" GLOBAL)
add_dependencies(deskovky::static deskovky_cargo)
add_dependencies(deskovky::shared deskovky_cargo)

if(DESKOVKY_INSTALL)
    include(cmake/install.cmake)
endif()
