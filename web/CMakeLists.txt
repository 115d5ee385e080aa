set(games ${CARTES_GAMES})
if(EMSCRIPTEN)
  # Added first, so that the room server keeps its exceptions.
  add_subdirectory(rooms)
endif()
if(CARTES_WEB)
  # Only core/ catches an exception, so the screens need no code to unwind through. A test refuses a `catch` here.
  add_compile_options(-fignore-exceptions)
endif()
include(../cmake/texts.cmake)
add_layer(typeset cartes::cards)
add_layer(packing)
if(NOT CARTES_WEB AND NOT CARTES_SCREENS)
  return()
endif()

include(../cmake/sdl_imgui.cmake)
include(../cmake/bridge/check.cmake)

add_layer(platform imgui)
check_bridge(layer_platform)
add_layer(ui cartes::platform cartes::typeset cartes::packing cartes::text)
add_layer(store cartes::platform cartes::text)
add_layer(app cartes::ui cartes::store cartes::room)
shows_one_seat(layer_ui layer_store layer_app)

# "tiles.h" has each game's tile, which is all that the first download knows of it.
foreach(name ${games})
  string(APPEND tile_headers "#include \"games/${name}/tile.h\"\n")
  string(APPEND tiles "cartes::screens::games::${name}::kTile, ")
endforeach()
file(CONFIGURE OUTPUT tiles/tiles.h CONTENT "${tile_headers}inline constexpr std::array kTiles{${tiles}};\n")
add_library(tiles INTERFACE)
target_include_directories(tiles INTERFACE . ${CMAKE_CURRENT_BINARY_DIR}/tiles)

# A folder of games/ sees the shared layers, and no other game.
add_library(all_screens INTERFACE)
target_link_libraries(all_screens INTERFACE tiles game_list)
foreach(name ${games})
  add_layer(games/${name} cartes::app cartes::games_${name}_text)
  shows_one_seat(layer_games_${name})
  target_link_libraries(all_screens INTERFACE layer_games_${name})
endforeach()

if(NOT CARTES_WEB)
  # tests/screens links these layers, and replaces the two sources that need a browser.
  set_source_files_properties(platform/bridge.cpp platform/events.cpp PROPERTIES HEADER_FILE_ONLY ON)
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

set(bridge ${CMAKE_CURRENT_SOURCE_DIR}/platform/bridge.library.js)
add_executable(game main.cpp)
target_link_libraries(game PRIVATE cartes::app all_screens warnings)
shows_one_seat(game)

# Run under Node by the site's build. Compiling it also checks the translations.
add_executable(preload_page site/preload_page/main.cpp)
set_target_properties(preload_page PROPERTIES SUFFIX .cjs)
target_link_libraries(preload_page PRIVATE tiles game_list cartes::ui translation warnings)
# With assertions, which -O0 implies, Emscripten would build debug copies of its libraries for this alone.
target_link_options(preload_page PRIVATE -O0 -sASSERTIONS=0 -sENVIRONMENT=node -sFILESYSTEM=0)
add_dependencies(game preload_page)

set_target_properties(game PROPERTIES LINK_DEPENDS ${bridge})
set(link_options --js-library=${bridge} --no-entry -lidbfs.js
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2
  -sMALLOC=emmalloc -sSTACK_SIZE=512KB -sINITIAL_MEMORY=8MB -sALLOW_MEMORY_GROWTH -sFORCE_FILESYSTEM -sJS_MATH
  -sEXPORTED_RUNTIME_METHODS=FS,IDBFS,HEAPU8 -sINCOMING_MODULE_JS_API=instantiateWasm)
target_link_options(game PRIVATE ${link_options})
if(CMAKE_BUILD_TYPE STREQUAL Debug)
  return()
endif()

# A release is linked in two steps, because site/build/split-wasm.js needs the linker's own output: its
# relocations say what refers to what. -O0 stops the linker from overlapping the strings of different parts.
set_target_properties(game PROPERTIES OUTPUT_NAME linked SUFFIX .wasm)
target_link_options(game PRIVATE --oformat=bare -Wno-experimental
  LINKER:--emit-relocs,--no-demangle,-O0,-Map=${CMAKE_CURRENT_BINARY_DIR}/linked.map)
add_custom_command(TARGET game POST_BUILD
  COMMAND ${EMSCRIPTEN_ROOT_PATH}/emstrip --keep-section=name linked.wasm -o stripped.wasm
  COMMAND ${CMAKE_CXX_COMPILER} --post-link stripped.wasm -o game.js -Oz --profiling-funcs ${link_options}
          -fwasm-exceptions -Wno-version-check -Wno-experimental)

# parts.json tells site/build/wasm-parts.js which libraries come from the folders of each part.
function(list_libraries result)
  list(TRANSFORM ARGN REPLACE ".+" "\"$<TARGET_FILE:\\0>\"")
  list(JOIN ARGN ", " files)
  set(${result} "[${files}]" PARENT_SCOPE)
endfunction()
get_directory_property(engine_layers DIRECTORY ../core/engine BUILDSYSTEM_TARGETS)
get_directory_property(web_layers BUILDSYSTEM_TARGETS)
set(shared_layers ${engine_layers} ${web_layers})
list(FILTER shared_layers INCLUDE REGEX "^layer_")
list(FILTER shared_layers EXCLUDE REGEX "^layer_(games_.*|room)$")
list_libraries(shared ${shared_layers})
foreach(name ${games})
  list_libraries(own layer_${name} layer_games_${name} layer_games_${name}_text)
  list(APPEND game_parts "\"${name}\": ${own}")
endforeach()
list(JOIN game_parts ", " game_parts)
list_libraries(rooms layer_room)
file(GENERATE OUTPUT parts.json
  CONTENT "{ \"shared\": ${shared}, \"games\": { ${game_parts} }, \"services\": { \"rooms\": ${rooms}, \"settings\": [] } }")
