add_layer(cards)
add_layer(rami cartes::cards)

add_library(core INTERFACE)
target_link_libraries(core INTERFACE cartes::cards cartes::rami)
