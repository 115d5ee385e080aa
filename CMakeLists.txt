cmake_minimum_required(VERSION 3.25)
project(CartesSurTable LANGUAGES C CXX)

option(CARTES_WEB "Build the front end instead of the tests and the console" OFF)
option(CARTES_SCREENS "Also offer the screens as a native program, for their tests. Needs Clang" OFF)
option(CARTES_SANITIZE "Build with ASan and UBSan, and add the fuzzer" OFF)

include(cmake/settings.cmake)
include(cmake/layers.cmake)

add_subdirectory(core)
add_subdirectory(web)
if(NOT CARTES_WEB)
  enable_testing()
  add_subdirectory(tests)
endif()
