# The games, as a project of their own. Each is built if its library is found.
cmake_minimum_required(VERSION 3.16)
project(light2d_examples C)
set(CMAKE_C_STANDARD 99)

find_package(light2d 0.1 REQUIRED)
find_package(SDL3 QUIET)
find_package(raylib QUIET)
get_filename_component(art art REALPATH)
add_compile_definitions(ART="${art}/")

if(SDL3_FOUND)
  add_executable(vault_sdl3 sdl3.c vault.c)
  target_link_libraries(vault_sdl3 light2d::light2d SDL3::SDL3 m)
endif()
if(raylib_FOUND)
  add_executable(vault_raylib raylib.c vault.c)
  target_link_libraries(vault_raylib light2d::static raylib)
endif()
