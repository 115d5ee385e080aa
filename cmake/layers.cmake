# add_layer(folder dependency...) makes a library of a folder, included as "folder/file.h".
# Each layer has an include root that shows that folder alone, so including a layer that is not a
# declared dependency does not compile.
function(add_layer path)
  string(REPLACE "/" "_" name ${path})
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${path})
  set(include_root ${PROJECT_BINARY_DIR}/layers/${name})
  cmake_path(GET path PARENT_PATH parent)
  file(MAKE_DIRECTORY ${include_root}/${parent})
  file(CREATE_LINK ${folder} ${include_root}/${path} SYMBOLIC)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  # A game's texts are a layer of their own, so that tests can link them without the screens.
  file(GLOB text_sources ${folder}/text/*.cpp)
  list(REMOVE_ITEM sources ${text_sources})
  add_library(layer_${name} STATIC ${sources})
  # One unit for a layer parses the standard headers once. So private names must differ within a layer.
  set_target_properties(layer_${name} PROPERTIES UNITY_BUILD ON)
  add_library(cartes::${name} ALIAS layer_${name})
  target_include_directories(layer_${name} PUBLIC ${include_root})
  target_link_libraries(layer_${name} PUBLIC ${ARGN} PRIVATE warnings)
endfunction()

# In these targets, a header that defines a true game is an error, however it is reached.
function(shows_one_seat)
  foreach(target ${ARGN})
    target_compile_definitions(${target} PRIVATE CARTES_ONE_SEAT)
  endforeach()
endfunction()

# Writes a file that includes others. Its paths are relative, so that ccache serves every checkout.
function(write_includes output)
  cmake_path(GET output PARENT_PATH folder)
  foreach(file ${ARGN})
    cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${folder})
    string(APPEND lines "#include \"${file}\"\n")
  endforeach()
  file(CONFIGURE OUTPUT ${output} CONTENT "${lines}")
endfunction()
