// The game among the others
TEXT(sec_farewell, "Une vraie partie ajoute deux manches : la famille, puis la valeur exacte. Réunis tes amis !")
TEXT(sec_recap_title, "Fin de partie")
TEXT(sec_recap_tab, "Partie")

// Amounts. With `sober`, no text speaks of drinking.
TEXT(sip_unit, "{count, plural, one {gorgée} other {gorgées}}", count)

// Set-up
TEXT(sec_setup_title, "Qui joue ?")
TEXT(quick_game, "Mode rapide")
TEXT(options_title, "Options")
TEXT(sober_mode, "Mode sans alcool")
TEXT(sober_note, "Des points à éviter : qui en a le plus reçoit un gage.")
TEXT(for_next_game, "Pour la prochaine partie, pas pour celle en cours.")
TEXT(sober_now_title, "Arrêter de boire tout de suite ?")
TEXT(sober_now_body, "La partie en cours se joue avec alcool, jusqu’à sa fin. Tu peux la remplacer dès maintenant par une partie sans alcool.")
TEXT(sober_now, "Recommencer sans alcool")
TEXT(sober_later, "Finir d’abord celle-ci")
TEXT(sec_add_player, "+ Ajouter un joueur")
TEXT(dealer_label, "Croupier")
TEXT(dealer_is, "Croupier : {name}", name)
TEXT(list_is_for_next_game_but_care, "Cette liste vaut pour la prochaine partie. « Ne boit pas » agit tout de suite.")

// The options, summed up
TEXT(tag_rounds, "{count, plural, one {# manche} other {# manches}}", count)
TEXT(tag_limit, "limite {sips}", sips)
TEXT(tag_more, "+{count}", count)
TEXT(tag_carte_blanche, "carte blanche")
TEXT(tag_double, "quitte ou double")
TEXT(tag_rotating, "croupier tournant")
TEXT(tag_progressive, "mise progressive")
TEXT(tag_aid, "aide")
TEXT(tag_along, "tout le monde parie")

// Options
TEXT(double_or_nothing, "Quitte ou double")
TEXT(rotating_dealer, "Croupier tournant")
TEXT(pyramid_name, "La pyramide")
TEXT(road_name, "L’autoroute")
TEXT(tag_finale, "{finale, select, 1 {pyramide} 2 {autoroute} other {pyramide et autoroute}}", finale)
TEXT(along_label, "Tout le monde parie")

// Questions
TEXT(question_color, "Rouge ou Noir")
TEXT(question_higher, "Plus grand ou Plus petit")
TEXT(question_between, "Entre ou à l’extérieur")
TEXT(question_suit, "Quelle famille")
TEXT(question_rank, "Quelle valeur")
TEXT(rule_color, "Annonce la couleur de la carte cachée.")
TEXT(rule_higher, "Compare-la à ta dernière carte. L’as est en bas, et l’égalité perd.")
TEXT(rule_between, "Situe-la par rapport à tes deux dernières cartes. L’égalité perd.")
TEXT(rule_suit, "Pique, cœur, carreau ou trèfle : une chance sur quatre.")
TEXT(rule_rank, "De l’as au roi, il faut tomber juste.")
TEXT(choice_red, "Rouge")
TEXT(choice_black, "Noir")
TEXT(choice_higher, "Plus grand")
TEXT(choice_lower, "Plus petit")
TEXT(choice_inside, "Entre")
TEXT(choice_outside, "À l’extérieur")

// A turn
TEXT(round_among, "Manche {round} sur {count}", round, count)
TEXT(round_with_stake, "{round} · {stake}", round, stake)
TEXT(dealer_with_hat, "🎩 Croupier : {name}", name)
TEXT(your_guess, "{emoji} À toi, {name}", emoji, name)
TEXT(asked, "{question} ?", question)
TEXT(question_for, "À toi, {name}. {question} ? {details}", name, question, details)
TEXT(has_said, "{name} a dit : {choice}", name, choice)
TEXT(result_is, "{card, capital}. {verdict} {outcome}", card, verdict, outcome)
TEXT(last_card_was, "Dernière carte : {card}. {outcome}", card, outcome)
TEXT(score_of, "{name} : {score}{deals, select, yes {, croupier} other {}}{on_break, select, yes {, en pause eau} other {}}", name, score, deals, on_break)
TEXT(your_card, "Ta carte : {card}", card)
TEXT(card_of, "Carte {name, of} : {card}", name, card)
TEXT(it_is_me, "C’est moi")
TEXT(reference_given, "Il te manquait un repère : le jeu te le donne.")
TEXT(keep_stake, "J’en reste là")
TEXT(see_ranking, "Voir le classement")
TEXT(on_to_finale, "Place à {is_pyramid, select, yes {la pyramide} other {l’autoroute}} !", is_pyramid)
TEXT(new_deck, "Le paquet est épuisé : un nouveau paquet est mélangé.")

// What an answer leads to
TEXT(verdict_doubled, "Doublé !")
TEXT(verdict_double_lost, "Perdu !")
TEXT(verdict_tie, "Égalité : perdu !")
TEXT(verdict_right, "Bien vu !")
TEXT(verdict_wrong, "Raté !")
TEXT(drinks, "{emoji} {name} {sober, select, yes {prend} other {boit}} {amount}", emoji, name, sober, amount)
TEXT(drinks_then_breaks, "{emoji} {name} boit {amount}, puis passe en pause eau 💧", emoji, name, amount)
TEXT(does_not_drink, "💧 {name} ne boit pas.", name)
TEXT(is_on_break, "💧 {name} est en pause eau et ne boit pas.", name)
TEXT(nobody_drinks, "Tous les autres sont en pause eau : personne ne boit.")
TEXT(who_drinks, "Qui boit ?")
TEXT(who_takes, "{sober, select, yes {Qui prend} other {Qui boit}} {amount} ?", sober, amount)
TEXT(someone_gives, "{name} donne {at_most, select, yes {jusqu’à {amount}} other {{amount}}}", name, at_most, amount)
TEXT(you_give, "Tu donnes {at_most, select, yes {jusqu’à {amount}} other {{amount}}}", at_most, amount)

// Quitte ou double. `outcome` is `drinks` or `you_give`.
TEXT(or_doubled, "{outcome}… ou {at_most, select, yes {jusqu’à {count}} other {{count}}} ?", outcome, at_most, count)
TEXT(and_no_more, "{outcome}, et pas plus : c’est la limite.", outcome)
TEXT(if_won_for, "Gagné : {amount} pour {name}.", amount, name)
TEXT(if_won_you_give, "Gagné : tu donnes {at_most, select, yes {jusqu’à {amount}} other {{amount}}}.", at_most, amount)
TEXT(if_won_spared, "Gagné : {name} ne boit pas.", name)
TEXT(if_won_nobody, "Gagné : personne ne boit.")
TEXT(if_lost, "Perdu : {amount} pour toi.", amount)
TEXT(if_lost_spared, "Perdu : tu ne bois pas.")

// The dealer's aid
TEXT(cards_out, "Cartes sorties")

// The recap
TEXT(dare_for, "Un gage pour {names}", names)
TEXT(on_break_tag, "💧 Pause eau")

// The tour
TEXT(sec_tutorial_title, "Mise à Sec en 1 minute")
TEXT(sec_tutorial_dealer, "Marlène")
TEXT(sec_tutorial_learner, "Camille")
TEXT(sec_tutorial_double, "Une seule carte décide, et elle sera ton prochain repère.")
TEXT(sec_tutorial_right, "Gagné ! Tu peux t’arrêter là, ou risquer une carte de plus pour doubler.")
TEXT(sec_tutorial_for_you, "Pas de chance : la mise est pour toi. Le compte se tient en haut.")
TEXT(sec_tutorial_for_me, "La mise est pour moi. Le compte se tient en haut.")
TEXT(sec_tutorial_round_1, "Je suis la croupière : je ne devine pas. Toi, tu joues Camille. Le jeu dit toujours qui prend le téléphone.")
TEXT(sec_tutorial_round_2, "À chaque manche, une nouvelle question. Les cartes que tu as tirées te servent de repères.")
TEXT(sec_tutorial_round_3, "Dernière manche pour aujourd’hui. Dans une vraie partie, chacun répond à son tour.")
TEXT(sec_tutorial_question_1, "Réponds, et la carte se retourne. Si tu as raison, la mise est pour moi ; sinon, pour toi.")
TEXT(sec_tutorial_question_2, "Compare avec ta dernière carte. L’as est la plus basse, le roi la plus haute.")
TEXT(sec_tutorial_question_3, "Plus tes deux cartes sont éloignées, plus « Entre » a de chances.")

// The rules
TEXT(sec_rules_idea, "Le téléphone fait le tour de la table. À chaque manche, tout le monde sauf le croupier 🎩 parie sur une carte cachée. Bonne réponse : {stake} pour le croupier. Mauvaise réponse : {stake} pour toi.", stake)
TEXT(sec_rules_round, "• {question}. {rule}", question, rule)
TEXT(sec_rules_idea_title, "Le principe")
TEXT(sec_rules_rounds_title, "Les cinq manches")
TEXT(sec_rules_cards_title, "Tes cartes")
TEXT(sec_rules_cards, "Chaque carte retournée pour toi reste à toi, et sert de repère ensuite. S’il t’en manque, le jeu t’en donne. Aucune ne ressort avant la fin des 52 ; un paquet neuf est alors mélangé.")
TEXT(sec_rules_double, "Tu as vu juste ? Tu peux annoncer la couleur d’une carte de plus. Si elle sort, la mise double. Sinon, la mise simple est pour toi seul.")
TEXT(sec_rules_pyramid, "Après les manches, chacun retient quatre cartes, qui passent face cachée. Dix autres se retournent, en rangs qui valent de 1 à 4. Tu as la même valeur, ou tu veux le faire croire ? Désigne quelqu’un. S’il te croit, la mise est pour lui. Sinon tu montres une carte, et celui qui a tort prend le double.")
TEXT(sec_rules_road, "Celui qui s’est le plus trompé passe cinq cartes, à plus grand ou plus petit. Une erreur ou une égalité, c’est {stake} et retour au départ. Tout s’arrête à la cinquième erreur.", stake)
TEXT(sec_rules_along, "Dans un salon, parie en secret sur la carte des autres, croupier compris. Un bon pari vaut 1 de flair, 3 pour une famille, 10 pour une valeur. Le flair a son propre classement, et ne coûte rien à personne.")
TEXT(sec_rules_dare_title, "Le gage")
TEXT(sec_rules_dare, "À la fin, qui a le plus de points reçoit un gage. En cas d’égalité, chacun le sien.")
TEXT(sec_rules_break_title, "La pause eau")
TEXT(sec_rules_break, "Avec une limite, qui l’atteint au cours de la soirée continue à jouer, mais ne boit plus. « Ne boit pas » fait de même dès le début : touche l’emoji du joueur pour l’activer.")
TEXT(sec_rules_evening_title, "La soirée")
TEXT(sec_rules_evening, "Les parties s’additionnent, même si des joueurs arrivent ou partent. Le compte repart de zéro douze heures après le dernier coup, ou avec « Nouvelle soirée ».")

// Presets and habits
TEXT(sec_preset, "{preset, select, 0 {Classique} 1 {Courte} other {La totale}}", preset)
TEXT(everybody_deals, "Chacun donne")
TEXT(dealer_expects, "🎩 Croupier fixe : environ {amount} pour lui seul.", amount)
TEXT(dealer_reaches_limit, "🎩 Croupier fixe : sa limite de {amount} sera vite là.", amount)
TEXT(dealer_rotates, "🎩 Le croupier change à chaque manche.")
TEXT(dealer_abstains, "🎩 Le croupier ne boit pas : ses gorgées ne vont à personne.")
TEXT(dealer_plays_along, "Il parie aussi sur chaque carte.")
TEXT(phone_in_middle, "Téléphone au centre")

// The pause menu
TEXT(pause, "Pause")
TEXT(has_come, "{name} jouera dès {when, select, 0 {la manche suivante} 1 {le final} other {la prochaine partie}}.", name, when)
TEXT(has_gone, "{name} quitte la partie. Son score reste au classement.", name)
TEXT(plays_this_round, "{name} joue dès cette manche.", name)
TEXT(was_skipped, "Le tour {name, of} est passé.", name)
TEXT(was_taken_back, "Tour annulé : {name} répond à nouveau.", name)

// A player's cards
TEXT(kept_cards, "Ses cartes : {cards}", cards)
TEXT(drinks_amount, "{sober, select, yes {prend} other {boit}} {amount}", sober, amount)

// Dares
TEXT(see_dare, "Voir le gage")

// The game's story. `promised` is how many right answers the odds gave.
TEXT(times_two, "×2")
TEXT(pass_the_phone, "Passe le téléphone à {name}", name)
TEXT(pass_the_phone_above_name, "Passe le téléphone à")
