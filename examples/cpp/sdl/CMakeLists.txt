cmake_minimum_required(VERSION 3.21)
project(deskovky_sdl C CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

add_subdirectory(../../../ffi-c deskovky)
find_package(SDL2 REQUIRED)
find_package(SDL2_ttf REQUIRED)
find_package(Threads REQUIRED)

# Any TrueType font will do: -DFONT=path
find_file(FONT NAMES DejaVuSans.ttf segoeui.ttf Arial.ttf REQUIRED
    PATHS /usr/share/fonts /System/Library/Fonts/Supplemental "$ENV{WINDIR}/Fonts"
    PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts TTF)

add_executable(deskovky-sdl main.cpp)
target_compile_features(deskovky-sdl PRIVATE cxx_std_17)
target_compile_definitions(deskovky-sdl PRIVATE FONT="${FONT}" SDL_MAIN_HANDLED)
target_link_libraries(deskovky-sdl PRIVATE
    deskovky::deskovky SDL2::SDL2 SDL2_ttf::SDL2_ttf Threads::Threads)
