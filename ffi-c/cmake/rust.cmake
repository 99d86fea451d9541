# Finds Rust, and fits it to CMake's toolchain. It sets:
#   rustc              the compiler
#   rust_targets       one target, or one for each of CMAKE_OSX_ARCHITECTURES
#   compiler_fits      whether the C compiler can link for them
#   system_libraries   what the static library must be linked with
#   can_share          whether the target has shared libraries

# Where rustup installs comes after the path. rustc is looked for afresh, so it follows cargo.
find_program(DESKOVKY_CARGO cargo NO_CMAKE_FIND_ROOT_PATH
    PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin")
if(NOT DESKOVKY_CARGO)
    message(FATAL_ERROR "deskovky needs cargo. Install Rust, or set DESKOVKY_CARGO to its path.")
endif()
if(DESKOVKY_RUSTC)
    set(rustc "${DESKOVKY_RUSTC}")
elseif(DEFINED ENV{RUSTC})
    set(rustc "$ENV{RUSTC}")
else()
    get_filename_component(beside_cargo "${DESKOVKY_CARGO}" DIRECTORY)
    find_program(_deskovky_rustc rustc HINTS "${beside_cargo}"
        NO_CACHE NO_CMAKE_PATH NO_CMAKE_ENVIRONMENT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    set(rustc "${_deskovky_rustc}")
endif()

# Gives all that rustc prints. It runs where cargo will, as rustup picks a toolchain by folder.
function(_deskovky_ask_rustc answer)
    execute_process(COMMAND "${rustc}" --color=never ${ARGN}
        WORKING_DIRECTORY "${root}" OUTPUT_VARIABLE said ERROR_VARIABLE said)
    set(${answer} "${said}" PARENT_SCOPE)
endfunction()

# Toolchain files name processors in many ways or not at all, so this asks the C compiler.
function(_deskovky_compiler_target answer)
    set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
    try_compile(_deskovky_compiled "${PROJECT_BINARY_DIR}/probe"
        "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/rust-target.c" OUTPUT_VARIABLE said)
    string(REGEX MATCH "rust-target: ([a-z0-9_]+-[a-z0-9-]+)" said "${said}")
    # Intel's simulator has no suffix, as there is no such device.
    string(REPLACE "x86_64-apple-ios-sim" "x86_64-apple-ios" target "${CMAKE_MATCH_1}")
    set(${answer} "${target}" PARENT_SCOPE)
endfunction()

function(_deskovky_choose_targets answer)
    set(targets "")
    if(APPLE AND CMAKE_OSX_ARCHITECTURES)
        set(architectures ${CMAKE_OSX_ARCHITECTURES})
        foreach(CMAKE_OSX_ARCHITECTURES IN LISTS architectures)
            _deskovky_compiler_target(target)
            list(APPEND targets ${target})
        endforeach()
    else()
        _deskovky_compiler_target(targets)
    endif()

    _deskovky_ask_rustc(host --print=host-tuple)
    string(STRIP "${host}" host)
    # A distribution's Rust may have its own vendor, as in x86_64-alpine-linux-musl.
    string(REGEX REPLACE "-[a-z]+-linux-" "-unknown-linux-" plain_host "${host}")
    if(NOT targets AND DEFINED ENV{CARGO_BUILD_TARGET})
        set(targets "$ENV{CARGO_BUILD_TARGET}")
    elseif((NOT targets AND NOT CMAKE_CROSSCOMPILING) OR targets STREQUAL plain_host)
        set(targets "${host}")
    endif()
    set(${answer} "${targets}" PARENT_SCOPE)
endfunction()

_deskovky_choose_targets(rust_targets)
set(compiler_fits ON)
if(DESKOVKY_RUST_TARGET)
    if(NOT CMAKE_CROSSCOMPILING AND NOT rust_targets STREQUAL DESKOVKY_RUST_TARGET)
        set(compiler_fits OFF)
    endif()
    set(rust_targets "${DESKOVKY_RUST_TARGET}")
elseif(NOT rust_targets)
    message(FATAL_ERROR "deskovky knows no Rust target for this compiler. Set DESKOVKY_RUST_TARGET.")
endif()
message(STATUS "deskovky: ${DESKOVKY_CARGO} builds for ${rust_targets}")

# The static library needs the system libraries that Rust's standard library does. They differ by
# platform and by release, so ask rustc.
set(empty "${PROJECT_BINARY_DIR}/probe/empty.rs")
file(WRITE "${empty}" "")
foreach(target IN LISTS rust_targets)
    _deskovky_ask_rustc(notes --target=${target} --crate-type=staticlib --print=native-static-libs
        "--out-dir=${PROJECT_BINARY_DIR}/probe" "${empty}")
    if(NOT notes MATCHES "native-static-libs: ([^\r\n]*)")
        message(FATAL_ERROR "${rustc} cannot build for ${target}:\n${notes}")
    endif()
endforeach()
string(REGEX MATCHALL "(-framework )?[^ ]+" system_libraries "${CMAKE_MATCH_1}")
# The C compiler links its own C library and unwinder.
list(FILTER system_libraries EXCLUDE REGEX "^(-lc|-lgcc_s|-lunwind|/defaultlib:.*)$")

list(GET rust_targets 0 target)
_deskovky_ask_rustc(notes --target=${target} --crate-type=cdylib --print=file-names "${empty}")
file(REMOVE_RECURSE "${PROJECT_BINARY_DIR}/probe")
# An iOS app may load only signed frameworks, and Emscripten only side modules.
if(notes MATCHES "unsupported crate type" OR target MATCHES "-(ios|emscripten)")
    set(can_share OFF)
else()
    set(can_share ON)
endif()
