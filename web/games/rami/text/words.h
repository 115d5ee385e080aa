#pragma once

#include "games/rami/text/messages.h"
#include "people/roster.h"
#include "rami/advice/reason.h"
#include "rami/assist/arrange.h"
#include "rami/review/final_hands.h"
#include "text/levels.h"
#include "text/topic.h"
#include "text/words.h"

namespace cartes::text {

// More cards would not fit a speech bubble.
inline constexpr int kMostNamed = 3;

// « 51 points, avec une tierce franche ».
Text opening_words(const rami::Rules& rules);
// « Ouverture : 43 sur 51, il manque la tierce franche », counting what is laid and the hand's `groups`, if
// given. Empty for a seat that has no opening to make.
Text opening_gauge_words(const rami::View& view, const std::vector<rami::Group>* groups);
// A preset's name, or « Règles maison ».
Text rules_name(const rami::Rules& rules);
// « Ouverture à 51 avec tierce franche, jusqu’à 501 points ».
Text rules_in_brief(const rami::Rules& rules);
Text refusal_words(rami::Refusal refusal, const rami::Rules& rules = {});
// « suite à cœur, du 5 au 7 », « brelan de rois ».
Text meld_name(const Cards& meld);
// « une suite à cœur ».
Text a_meld(const Cards& meld);
// A meld's name and its jokers, for a screen reader.
Text meld_in_full(const Cards& meld);
// What a meld, an extension or a swap would do.
Text choice_words(const rami::Action& action);

// What the player must do now. It names them unless `name` is empty.
Text turn_prompt(const rami::View& view, std::string_view name);
// The latest turns, newest first: « Marlène pioche et jette le 4 de pique. »
std::vector<Text> turn_log(const std::vector<rami::Event>& history, const std::vector<Player>& players,
                           int turns);
// One move of a puzzle's solution. `picked` are the cards that it takes from the hand.
Text step_words(const rami::Action& move, const Cards& picked, const std::vector<Cards>& table);
// A puzzle's first hint: the kind of meld, extension or swap to look for, and no card.
Text nudge_words(const rami::Action& move);
// « Posez le 5, le 6 et le 7 de cœur ». `picked` are the cards that the move takes from the hand.
Text move_words(const rami::Action& move, const Cards& picked);
// What follows the draw: « poser une suite à cœur et jeter le 2 de pique ».
Text turn_words(const rami::Actions& moves);
Text advice_words(const rami::Advice& advice, const std::vector<Player>& players);
// Advice or a step for a screen reader, with the picked cards that the words only count.
Text said_aloud(const Text& words, const Cards& picked);
// Describes a better turn that the player missed. It starts with `name`, unless that is empty.
Text missed_turn_words(const rami::MissedTurn& missed_turn, std::string_view name = {});

// The text of « Aide ».
std::vector<Topic> rami_rules(const rami::Rules& rules);

}  // namespace cartes::text
