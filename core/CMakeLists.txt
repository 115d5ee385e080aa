add_subdirectory(engine)
add_subdirectory(games)

# The engine with every listed game.
add_library(core INTERFACE)
target_link_libraries(core INTERFACE cartes::room all_games)
