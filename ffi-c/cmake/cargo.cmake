# Adds the target deskovky_cargo, which builds the libraries and puts them in ${staged}.

# The flags that make rustc link as CMake would, unless the user has given cargo a linker.
function(_deskovky_linker_flags answer target)
    string(MAKE_C_IDENTIFIER "CARGO_TARGET_${target}_LINKER" variable)
    string(TOUPPER "${variable}" variable)
    set(${answer} "" PARENT_SCOPE)
    # For MSVC's targets, rustc finds Visual Studio itself.
    if(DEFINED ENV{${variable}} OR NOT compiler_fits OR target MATCHES "-msvc$")
        return()
    endif()

    set(linker "${CMAKE_C_COMPILER}")
    if(CMAKE_C_COMPILER_ARG1)
        # rustc takes only a program, so "ccache gcc" or "zig cc" needs a script.
        set(command "\"${CMAKE_C_COMPILER}\" ${CMAKE_C_COMPILER_ARG1}")
        if(CMAKE_HOST_WIN32)
            set(linker "${PROJECT_BINARY_DIR}/linker.bat")
            file(WRITE "${linker}" "@${command} %*\n")
        else()
            set(linker "${PROJECT_BINARY_DIR}/linker")
            file(WRITE "${linker}" "#!/bin/sh\nexec ${command} \"$@\"\n")
            file(CHMOD "${linker}" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
        endif()
    endif()
    set(flags "-Clinker=${linker}")
    if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID MATCHES "Clang")
        list(APPEND flags "-Clink-arg=--target=${CMAKE_C_COMPILER_TARGET}")
    endif()
    if(CMAKE_SYSROOT)
        list(APPEND flags "-Clink-arg=--sysroot=${CMAKE_SYSROOT}")
    endif()
    set(${answer} "${flags}" PARENT_SCOPE)
endfunction()

# Make names its job server in MAKEFLAGS without passing it on, which cargo would warn of.
set(environment --unset=MAKEFLAGS --unset=MFLAGS "RUSTC=${rustc}")
if(APPLE AND CMAKE_OSX_DEPLOYMENT_TARGET)
    list(APPEND environment "MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
    if(IOS)
        list(TRANSFORM environment REPLACE "^MACOSX_" "IPHONEOS_")
    endif()
endif()
if(APPLE AND IS_DIRECTORY "${CMAKE_OSX_SYSROOT}")
    list(APPEND environment "SDKROOT=${CMAKE_OSX_SYSROOT}")
endif()

# The target is always named, so that neither CARGO_BUILD_TARGET nor cargo's settings move the
# libraries. It is optimised in every configuration: nobody debugs through it, and the bots
# need the speed.
set(commands "")
macro(_deskovky_build profile kinds)
    foreach(target IN LISTS rust_targets)
        set(flags "")
        if("${kinds}" MATCHES cdylib)
            _deskovky_linker_flags(linker_flags ${target})
            set(flags -- ${linker_flags} ${link_flag})
        endif()
        list(APPEND commands COMMAND "${CMAKE_COMMAND}" -E env ${environment}
            "${DESKOVKY_CARGO}" rustc --profile=${profile} --locked --package=deskovky-ffi --lib
            --target=${target} "--target-dir=${DESKOVKY_CARGO_TARGET_DIR}" --crate-type=${kinds}
            ${flags})
    endforeach()
endmacro()

set(shared_profile release)
if(NOT DESKOVKY_SHARED)
    _deskovky_build(release staticlib)
elseif(DESKOVKY_SMALL_SHARED)
    set(shared_profile small)
    _deskovky_build(release staticlib)
    _deskovky_build(small cdylib)
else()
    _deskovky_build(release staticlib,cdylib)
endif()

set(products "")
macro(_deskovky_stage profile built_name staged_name)
    list(TRANSFORM rust_targets PREPEND "${DESKOVKY_CARGO_TARGET_DIR}/" OUTPUT_VARIABLE built)
    list(TRANSFORM built APPEND "/${profile}/${built_name}")
    if(rust_targets MATCHES ";")
        find_program(DESKOVKY_LIPO NAMES lipo llvm-lipo NO_CMAKE_FIND_ROOT_PATH REQUIRED)
        set(universal "${PROJECT_BINARY_DIR}/${built_name}")
        list(APPEND commands COMMAND "${DESKOVKY_LIPO}" -create ${built} -output "${universal}")
        set(built "${universal}")
    endif()
    list(APPEND commands
        COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}" "${staged}/${staged_name}")
    list(APPEND products "${staged}/${staged_name}")
endmacro()

_deskovky_stage(release ${static_name} ${static_name})
if(DESKOVKY_SHARED)
    _deskovky_stage(${shared_profile} ${cargo_name} ${shared_name})
    if(import_name)
        _deskovky_stage(${shared_profile} ${import_name} ${import_name})
    endif()
endif()

# It runs every time, as only cargo knows what is stale.
file(MAKE_DIRECTORY "${staged}")
add_custom_target(deskovky_cargo ALL ${commands}
    BYPRODUCTS ${products}
    WORKING_DIRECTORY "${root}"
    COMMENT "Building deskovky with cargo"
    USES_TERMINAL VERBATIM)
