# A project that uses deskovky. tests/c/run copies it out of the tree and builds it in each way.
cmake_minimum_required(VERSION 3.21)
project(consumer C CXX)

if(WAY STREQUAL "add_subdirectory")
    add_subdirectory("${CHECKOUT}/ffi-c" deskovky)
elseif(WAY STREQUAL "FetchContent")
    include(FetchContent)
    FetchContent_Declare(deskovky GIT_REPOSITORY "${CHECKOUT}" GIT_TAG main SOURCE_SUBDIR ffi-c)
    FetchContent_MakeAvailable(deskovky)
else()
    find_package(deskovky 0.1 REQUIRED)
endif()

add_executable(from_c play.c)
target_link_libraries(from_c PRIVATE deskovky::deskovky)

add_executable(from_cpp play.cpp)
target_compile_features(from_cpp PRIVATE cxx_std_17)
target_link_libraries(from_cpp PRIVATE deskovky::deskovky)
