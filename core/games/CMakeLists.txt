file(READ list.h lines)
string(REGEX MATCHALL "  GAME\\([a-z_]+" folders "${lines}")
list(TRANSFORM folders REPLACE "  GAME\\(" "")
set(CARTES_GAMES ${folders} CACHE INTERNAL "The folders that list.h names")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS list.h)

# list.h alone, with no game's code.
add_library(game_list INTERFACE)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/layers/game_list/games)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/list.h ${PROJECT_BINARY_DIR}/layers/game_list/games/list.h SYMBOLIC)
target_include_directories(game_list INTERFACE ${PROJECT_BINARY_DIR}/layers/game_list)
target_link_libraries(game_list INTERFACE cartes::table)

add_library(all_games INTERFACE)
target_link_libraries(all_games INTERFACE game_list)
foreach(folder ${CARTES_GAMES})
  add_layer(${folder} cartes::table)
  # A fused multiply-add rounds differently, and a computer player must choose the same move on every platform.
  target_compile_options(layer_${folder} PRIVATE -ffp-contract=off)
  target_link_libraries(all_games INTERFACE cartes::${folder})
endforeach()

if(TARGET layer_rami AND EMSCRIPTEN)
  # Marlène's network is worth its size in speed, even in a build that is otherwise made small.
  set_source_files_properties(rami/marlene/value_network.cpp PROPERTIES COMPILE_OPTIONS "-msimd128;-O3")
elseif(TARGET layer_rami AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_options(layer_rami PUBLIC -mpopcnt)
endif()
