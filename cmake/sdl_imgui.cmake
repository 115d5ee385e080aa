# Dear ImGui and SDL, less what the game never uses. They have no switch for most of it; docs/performance.md gives
# what this saves. Read the emptied functions again whenever a version changes.
include(${CMAKE_CURRENT_LIST_DIR}/empty_functions.cmake)

set(imgui ${CARTES_CACHE}/src/imgui)
add_library(imgui STATIC ${imgui}/imgui.cpp ${imgui}/imgui_draw.cpp ${imgui}/imgui_tables.cpp
                         ${imgui}/imgui_widgets.cpp)
target_include_directories(imgui SYSTEM PUBLIC ${imgui} ${imgui}/backends)
# IMGUI_ENABLE_FREETYPE is the switch that leaves stb_truetype out. FreeType itself is not linked:
# platform/window.cpp supplies its one symbol.
target_compile_definitions(imgui PUBLIC IMGUI_ENABLE_FREETYPE IMGUI_DEFINE_MATH_OPERATORS
  IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEFAULT_FONT IMGUI_DISABLE_FILE_FUNCTIONS
  IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS IMGUI_DISABLE_OBSOLETE_FUNCTIONS)
target_compile_options(imgui PRIVATE -w)

set(unused_in_imgui
  # Keyboard navigation, scrolling and text belong to the browser.
  NavUpdate NavEndFrame NavInitWindow NavProcessItem NavProcessItemForTabbingRequest ItemHandleShortcut Shortcut
  UpdateMouseWheel RenderNavCursor RenderMouseCursor
  UpdateFontsNewFrame UpdateFontsEndFrame UpdateCurrentFontSize UpdateTexturesNewFrame UpdateTexturesEndFrame
  GcCompactTransientMiscBuffers GetKeyChordName
  # The one window has no frame, no tooltip, no log and no saved settings.
  RenderWindowDecorations RenderWindowTitleBarContents UpdateWindowManualResize RenderDimmedBackgrounds
  FindBestWindowPosForPopup SetTooltipV LogToClipboard LogFinish UpdateSettings
  WindowSettingsHandler_WriteAll WindowSettingsHandler_ReadOpen)
if(EMSCRIPTEN)
  # Natively, these assert that each Push has its Pop.
  list(APPEND unused_in_imgui ErrorRecoveryTryToRecoverState ErrorRecoveryTryToRecoverWindowState)
endif()
empty_functions(imgui ${imgui}/imgui.cpp ${unused_in_imgui})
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
empty_functions(imgui ${imgui}/backends/imgui_impl_sdl2.cpp
  ImGui_ImplSDL2_UpdateGamepads ImGui_ImplSDL2_UpdateMouseCursor ImGui_ImplSDL2_UpdateMouseData
  ImGui_ImplSDL2_GetClipboardText ImGui_ImplSDL2_SetClipboardText)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/trimmed/imgui.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/trimmed/imgui_impl_sdl2.cpp PROPERTIES
  COMPILE_OPTIONS "-include;${CMAKE_CURRENT_LIST_DIR}/imgui_trim.h")

# input.js listens instead: SDL's key listener would cancel Tab, Backspace and typing in the name fields.
empty_functions(sdl ${sdl}/src/video/emscripten/SDL_emscriptenevents.c Emscripten_RegisterEventHandlers)
empty_functions(sdl ${sdl}/src/video/emscripten/SDL_emscriptenmouse.c Emscripten_InitMouse)
empty_functions(sdl ${sdl}/src/events/SDL_mouse.c
  SDL_MousePreInit SDL_MousePostInit SDL_MouseQuit SDL_SetMouseFocus SDL_CreateSystemCursor)
empty_functions(sdl ${sdl}/src/events/SDL_keyboard.c SDL_KeyboardInit SDL_SetKeyboardFocus SDL_ReleaseAutoReleaseKeys)
empty_functions(sdl ${sdl}/src/events/SDL_gesture.c SDL_GestureProcessEvent)
empty_functions(sdl ${sdl}/src/events/SDL_touch.c SDL_TouchQuit)
# The window is never drawn in, resized, made full screen or closed.
empty_functions(sdl ${sdl}/src/video/emscripten/SDL_emscriptenframebuffer.c
  Emscripten_CreateWindowFramebuffer Emscripten_UpdateWindowFramebuffer Emscripten_DestroyWindowFramebuffer)
empty_functions(sdl ${sdl}/src/video/emscripten/SDL_emscriptenvideo.c Emscripten_GetDisplayUsableBounds
  Emscripten_SetWindowSize Emscripten_SetWindowTitle Emscripten_SetWindowFullscreen Emscripten_DestroyWindow)
empty_functions(sdl ${sdl}/src/video/SDL_video.c SDL_FinishWindowCreation SDL_UpdateFullscreenMode
  SDL_GetClosestDisplayModeForDisplay SDL_StartTextInput SDL_SetTextInputRect SDL_DestroyWindow SDL_VideoQuit)
empty_functions(sdl ${sdl}/src/SDL.c SDL_QuitSubSystem)
# Nothing reads a log, or the words of an error.
empty_functions(sdl ${sdl}/src/events/SDL_events.c SDL_LogEvent)
empty_functions(sdl ${sdl}/src/SDL_log.c SDL_LogMessageV SDL_LogGetPriority)
empty_functions(sdl ${sdl}/src/stdlib/SDL_string.c SDL_vsnprintf)
# A page has no environment, and no other thread to wait for.
empty_functions(sdl ${sdl}/src/stdlib/SDL_getenv.c SDL_getenv)
empty_functions(sdl ${sdl}/src/timer/unix/SDL_systimer.c SDL_Delay)
