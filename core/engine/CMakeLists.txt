# Nothing here names a game, but for the migrations of stored data.
add_layer(cards)
add_layer(json cartes::cards cereal)
add_layer(people cartes::json utf8)
add_layer(table cartes::people)
add_layer(local cartes::table)
add_layer(room cartes::local)
