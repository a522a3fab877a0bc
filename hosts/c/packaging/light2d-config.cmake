# Gives the targets light2d::light2d, which is the shared library, and light2d::static.

if(NOT TARGET light2d::light2d)
  get_filename_component(light2d_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

  add_library(light2d::light2d SHARED IMPORTED)
  set_target_properties(light2d::light2d PROPERTIES
    IMPORTED_LOCATION "${light2d_prefix}/lib/@SHARED@"
    INTERFACE_INCLUDE_DIRECTORIES "${light2d_prefix}/include")

  string(REPLACE " " ";" light2d_system_libraries "@SYSTEM_LIBRARIES@")
  add_library(light2d::static STATIC IMPORTED)
  set_target_properties(light2d::static PROPERTIES
    IMPORTED_LOCATION "${light2d_prefix}/lib/liblight2d.a"
    INTERFACE_INCLUDE_DIRECTORIES "${light2d_prefix}/include"
    INTERFACE_LINK_LIBRARIES "${light2d_system_libraries}")
endif()
