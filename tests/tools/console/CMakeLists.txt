add_library(console_commands STATIC case_file.cpp command.cpp console.cpp rami_commands.cpp roster_commands.cpp sec_commands.cpp)
target_include_directories(console_commands PUBLIC . ..)
target_link_libraries(console_commands PUBLIC core PRIVATE warnings)

add_executable(console main.cpp)
target_link_libraries(console PRIVATE console_commands warnings)
if(NOT EMSCRIPTEN AND NOT CARTES_SCREENS)
  set_target_properties(console PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/build)
endif()
