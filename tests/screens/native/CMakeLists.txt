# The two wasms, the game and the room server, as one native program that JavaScript calls through a pipe.
set(web ${PROJECT_SOURCE_DIR}/web)
add_executable(screens EXCLUDE_FROM_ALL main.cpp pipe.cpp platform.cpp ${web}/main.cpp ${web}/rooms/main.cpp)
target_include_directories(screens PRIVATE .)
target_link_libraries(screens PRIVATE all_screens core translation warnings)
set_target_properties(screens PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
