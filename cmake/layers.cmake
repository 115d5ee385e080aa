# add_layer(folder dependency...) makes a library of a folder, included as "folder/file.h".
# Each layer has an include root that shows that folder alone, so including a layer that is not a
# declared dependency does not compile.
function(add_layer name)
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${name})
  set(include_root ${PROJECT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${include_root})
  file(CREATE_LINK ${folder} ${include_root}/${name} SYMBOLIC)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(layer_${name} STATIC ${sources})
  add_library(cartes::${name} ALIAS layer_${name})
  target_include_directories(layer_${name} PUBLIC ${include_root})
  target_link_libraries(layer_${name} PUBLIC ${ARGN} PRIVATE warnings)
endfunction()
