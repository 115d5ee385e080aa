// A move, for advice and for a puzzle's hints
TEXT(move_lay, "Posez {cards}", cards)
TEXT(move_add_to_run, "Ajoutez {cards} à la suite à {suit}", cards, suit)
TEXT(move_add_to_set, "Ajoutez {cards} au {set}", cards, set)
TEXT(move_swap, "Reprenez le joker avec {cards}", cards)
TEXT(these_cards, "{count, plural, one {cette carte} other {ces # cartes}}", count)
TEXT(those_cards_are, "Ce sont {cards}.", cards)
