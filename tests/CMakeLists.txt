if(EMSCRIPTEN)
  add_link_options(-sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sEXIT_RUNTIME)
  # Node would read a .js file as a module, like the rest of this package.
  set(CMAKE_EXECUTABLE_SUFFIX .cjs)
endif()

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS core/*.cpp)
add_executable(core_tests ${test_sources})
target_include_directories(core_tests PRIVATE core)
target_link_libraries(core_tests PRIVATE core doctest warnings)
add_test(NAME core_tests COMMAND core_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

add_subdirectory(console)
target_link_libraries(core_tests PRIVATE console_commands)
if(CARTES_SANITIZE)
  add_subdirectory(fuzz)
endif()
