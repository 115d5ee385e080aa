if(EMSCRIPTEN)
  add_link_options(-sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sEXIT_RUNTIME)
  # Node would read a .js file as a module, like the rest of this package.
  set(CMAKE_EXECUTABLE_SUFFIX .cjs)
endif()

add_library(test_support STATIC doctest_runner.cpp)
target_include_directories(test_support PUBLIC core)
target_link_libraries(test_support PUBLIC core doctest warnings)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/reports)

function(add_test_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE test_support)
  # `make check` shows a failure as doctest words it, and `make test` totals the reports.
  if(CARTES_SANITIZE OR NOT CARTES_SCREENS)
    set(report --reporters=junit --out=${PROJECT_BINARY_DIR}/reports/${name}.xml)
  endif()
  add_test(NAME ${name} COMMAND ${name} ${report} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

# These tests take longer to compile than to run, so a folder is one unoptimised unit. Private names must differ
# within it.
function(add_test_folder program folder)
  string(REPLACE "/" "_" name ${folder}_test_objects)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${name} OBJECT ${sources})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE test_support ${ARGN})
  target_link_libraries(${program} PRIVATE ${name})
endfunction()

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS core/*.cpp)
list(FILTER test_sources EXCLUDE REGEX "/tests/core/(table|local|room|text)/")
add_test_program(core_tests ${test_sources})
target_link_libraries(core_tests PRIVATE cartes::typeset cartes::packing)
foreach(layer table local room)
  add_test_folder(core_tests core/${layer})
endforeach()
add_test_folder(core_tests core/text translation)

add_test_program(conformance_tests)
add_test_folder(conformance_tests conformance console_commands)
target_include_directories(conformance_test_objects PRIVATE conformance)
add_test_program(late_install_tests)
add_test_folder(late_install_tests late_install)

if(CARTES_SCREENS AND NOT CARTES_SANITIZE)
  # For `make check`. `make test` runs these two as suites.
  add_test(NAME console COMMAND node --test "tests/console/*.test.js" WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(console PROPERTIES ENVIRONMENT CONSOLE=$<TARGET_FILE:console>)
  add_test(NAME screens COMMAND node_modules/.bin/playwright test --config=tests/screens --reporter=dot
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  # The longest starts first.
  set_tests_properties(screens PROPERTIES COST 1000)
endif()

add_subdirectory(tools/console)
target_link_libraries(core_tests PRIVATE console_commands)
if(CARTES_SANITIZE)
  add_subdirectory(fuzz)
endif()
if(CARTES_SCREENS)
  add_subdirectory(screens/native)
endif()

add_executable(bench tools/bench/main.cpp tools/bench/solver.cpp tools/bench/strength.cpp)
add_executable(train EXCLUDE_FROM_ALL tools/trainer/train.cpp tools/trainer/learner.cpp tools/trainer/sparring.cpp)
set_source_files_properties(tools/trainer/learner.cpp PROPERTIES COMPILE_OPTIONS "-march=native;-ffast-math")
foreach(program bench train)
  target_include_directories(${program} PRIVATE core tools)
  target_link_libraries(${program} PRIVATE cartes::rami warnings)
  target_compile_options(${program} PRIVATE -ffp-contract=off)
endforeach()
