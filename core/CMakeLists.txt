add_layer(cards)

add_library(core INTERFACE)
target_link_libraries(core INTERFACE cartes::cards)
