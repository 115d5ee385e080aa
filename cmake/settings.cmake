set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0 CACHE STRING "How many sources of a layer are compiled as one unit; 0 for all")

set(CARTES_CACHE "$ENV{CARTES_CACHE}")
if(NOT EXISTS "${CARTES_CACHE}/src/imgui")
  message(FATAL_ERROR "The pinned sources are missing: run `make setup`, then CMake through cmake/scripts/with-tools.")
endif()

find_program(CCACHE ccache)
if(CCACHE)
  # Relative paths let a second checkout reuse the first one's objects.
  set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE} base_dir=${PROJECT_SOURCE_DIR} hash_dir=false)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_C_COMPILER_LAUNCHER})
endif()

if(EMSCRIPTEN)
  # cereal reports a bad save by throwing.
  add_compile_options(-fwasm-exceptions)
  # The pinned binaryen 121 works, but Emscripten would warn that it expects another version.
  add_link_options(-fwasm-exceptions -Wno-version-check)
endif()

if(CARTES_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -DCARTES_SANITIZE)
  add_link_options(-fsanitize=address,undefined)
endif()

add_library(warnings INTERFACE)
target_compile_options(warnings INTERFACE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                       $<$<CXX_COMPILER_ID:Clang>:-Werror>)

# Links a header-only library into an include folder of its own. Its conda folder cannot be used directly:
# it also holds native headers, which would clash with Emscripten's.
function(add_header_library name probe upstream_include)
  find_path(${name}_include ${name}/${probe} REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
            PATHS ${CARTES_CACHE}/tools/include ${CARTES_CACHE}/src/${upstream_include})
  set(include_dir ${PROJECT_BINARY_DIR}/third_party/${name})
  file(MAKE_DIRECTORY ${include_dir})
  file(CREATE_LINK ${${name}_include}/${name} ${include_dir}/${name} SYMBOLIC)
  add_library(${name} INTERFACE)
  target_include_directories(${name} SYSTEM INTERFACE ${include_dir})
endfunction()

add_header_library(cereal cereal.hpp cereal/include)
add_header_library(doctest doctest.h doctest)
add_header_library(utf8 unchecked.h utfcpp/source)
