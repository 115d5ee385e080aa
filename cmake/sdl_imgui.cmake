set(imgui ${CARTES_CACHE}/src/imgui)
add_library(imgui STATIC ${imgui}/imgui.cpp ${imgui}/imgui_draw.cpp ${imgui}/imgui_tables.cpp
                         ${imgui}/imgui_widgets.cpp)
target_include_directories(imgui SYSTEM PUBLIC ${imgui} ${imgui}/backends)
# IMGUI_ENABLE_FREETYPE is the switch that leaves stb_truetype out. FreeType itself is not linked:
# platform/window.cpp supplies an empty font loader in its place.
target_compile_definitions(imgui PUBLIC IMGUI_ENABLE_FREETYPE IMGUI_DEFINE_MATH_OPERATORS
  IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEFAULT_FONT IMGUI_DISABLE_FILE_FUNCTIONS
  IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS IMGUI_DISABLE_OBSOLETE_FUNCTIONS)
if(NOT EMSCRIPTEN)
  return()
endif()

# SDL's own CMake takes minutes to configure under Emscripten, so its sources are compiled directly.
set(sdl ${CARTES_CACHE}/src/sdl)
set(sdl_folders . atomic cpuinfo events file joystick joystick/dummy render stdlib thread
                thread/generic timer timer/unix video video/emscripten)
list(TRANSFORM sdl_folders REPLACE "(.+)" "${sdl}/src/\\1/*.c")
file(GLOB sdl_sources ${sdl_folders})
# Nothing links these.
list(FILTER sdl_sources EXCLUDE REGEX "/SDL_(bmp|clipboardevents|crc32|dataqueue|dropevents|iconv|shape|strtokr|syscond|utils|yuv)\\.c$")
add_library(sdl STATIC ${sdl_sources})
target_include_directories(sdl SYSTEM PUBLIC ${sdl}/include)
target_compile_options(sdl PRIVATE -w -fwrapv-pointer -include ${CMAKE_CURRENT_LIST_DIR}/sdl_config.h)

target_sources(imgui PRIVATE ${imgui}/backends/imgui_impl_sdl2.cpp)
target_link_libraries(imgui PUBLIC sdl)
set_source_files_properties(${imgui}/imgui.cpp ${imgui}/backends/imgui_impl_sdl2.cpp PROPERTIES
  COMPILE_OPTIONS "-include;${CMAKE_CURRENT_LIST_DIR}/imgui_trim.h;-Wno-unused-value")
