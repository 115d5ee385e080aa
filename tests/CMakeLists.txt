if(EMSCRIPTEN)
  add_link_options(-sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sEXIT_RUNTIME)
  # Node would read a .js file as a module, like the rest of this package.
  set(CMAKE_EXECUTABLE_SUFFIX .cjs)
endif()

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS core/*.cpp)
list(FILTER test_sources EXCLUDE REGEX "core/(party|referee|room|save|wire)/|console_test|_words_test|voice_test|highlights_test")
add_executable(core_tests ${test_sources})
target_include_directories(core_tests PRIVATE core)
target_link_libraries(core_tests PRIVATE core translation cartes::typeset cartes::packing doctest warnings)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/reports)
add_test(NAME core_tests COMMAND core_tests --reporters=junit --out=${PROJECT_BINARY_DIR}/reports/core_tests.xml
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

add_subdirectory(tools/console)
target_link_libraries(core_tests PRIVATE console_commands)
if(CARTES_SANITIZE)
  add_subdirectory(fuzz)
endif()
if(CARTES_SCREENS)
  add_subdirectory(screens/native)
endif()
if(CARTES_SCREENS AND NOT CARTES_SANITIZE)
  # For `make check`. `make test` runs these as suites of their own.
  add_test(NAME console COMMAND node --test "tests/console/*.test.js" WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(console PROPERTIES ENVIRONMENT CONSOLE=$<TARGET_FILE:console>)
  add_test(NAME screens COMMAND node_modules/.bin/playwright test --config=tests/screens --reporter=dot
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()

add_executable(bench tools/bench/main.cpp tools/bench/solver.cpp tools/bench/strength.cpp)
add_executable(train tools/trainer/train.cpp)
foreach(program bench train)
  target_include_directories(${program} PRIVATE core tools)
  target_link_libraries(${program} PRIVATE cartes::rami warnings)
  target_compile_options(${program} PRIVATE -ffp-contract=off)
endforeach()
