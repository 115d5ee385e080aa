// The list of players
TEXT(name_field, "Nom du joueur {seat}", seat)
TEXT(edit_player, "Modifier {name}", name)
TEXT(remove_player, "Retirer {name}", name)
TEXT(add_player, "Ajouter un joueur")
TEXT(name_too_long, "{most} caractères au plus : la fin sera coupée.", most)
TEXT(name_taken, "Déjà pris : ce sera « {name} ».", name)
TEXT(total_tonight, "{total} ce soir", total)
TEXT(list_is_for_next_game, "Cette liste vaut pour la prochaine partie.")
TEXT(face_and_name, "{emoji} {name}", emoji, name)
TEXT(name_with_amount, "{name} : {amount}", name, amount)

// One player's sheet
TEXT(place_among, "Place {seat} sur {count}", seat, count)
TEXT(player_label, "Joueur")
TEXT(move_up, "Monter")
TEXT(move_down, "Descendre")

// A new name over someone who has a total
TEXT(renaming_body, "{name} prend la place {before, of}, qui a déjà joué ce soir. Si c’est la même personne, son total la suit.", name, before)
TEXT(renaming_body_with_total, "{name} prend la place {before, of}, qui a {total} ce soir. Si c’est la même personne, son total la suit.", name, before, total)
TEXT(renaming_title, "La même personne ?")
TEXT(same_person, "Oui, la même")
TEXT(someone_else, "Non, quelqu’un d’autre")

// Drinking
TEXT(sip_count, "{count, plural, one {# gorgée} other {# gorgées}}", count)
TEXT(alcohol_warning, "L’alcool est réservé aux adultes, à boire avec modération.")
TEXT(abstains_label, "Ne boit pas")
TEXT(abstains_note, "En pause eau, dès maintenant.")
TEXT(abstains_tag, "💧 Ne boit pas")

// Computer players
TEXT(add_computer, "Ajouter un ordinateur")
TEXT(level_beginner, "Débutant")
TEXT(level_greedy, "Simple")
TEXT(level_easy, "Facile")
TEXT(level_normal, "Normal")
TEXT(level_expert, "Expert")
TEXT(level_beginner_note, "Pose tôt, et rate des occasions")
TEXT(level_greedy_note, "Pose tout ce qu’il peut")
TEXT(level_easy_note, "Garde les cartes qui promettent")
TEXT(level_normal_note, "Compte les cartes et observe les autres")
TEXT(level_expert_note, "Cache son jeu et voit un coup plus loin")
TEXT(human_note, "Joue sur ce téléphone")
TEXT(earlier_group, "Reprendre l’autre groupe")
