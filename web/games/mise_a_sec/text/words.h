#pragma once

#include "games/mise_a_sec/text/messages.h"
#include "mise_a_sec/moves.h"
#include "people/roster.h"
#include "text/topic.h"
#include "text/words.h"

// With `sober`, nothing here speaks of drinking.
namespace cartes::text {

Text question_name(sec::Question question);
Text question_rule(sec::Question question);
Text choice_name(sec::Choice choice);
Text stake_words(int amount, bool sober);
Text stake_unit(int amount, bool sober);
Text options_summary(const sec::Options& options, bool in_full = false);

Text verdict_words(const sec::Answer& answer);
Text drink_words(const sec::Drink& drink, const std::vector<Player>& players, bool sober);
// What the answer has led to, or may still lead to.
Text consequence(const sec::View& view, const std::vector<Player>& players, bool is_for_player = true);
Text double_terms(const sec::View& view, const std::vector<Player>& players);
// Who called the last card right, after how `reader` did. Empty if nobody called it.
Text calls_words(const sec::View& view, const std::vector<Player>& players, int reader);
// Announces a table action, such as joining or skipping. Empty for any other event.
Text table_news(const sec::Event& event, const sec::View& view, const std::vector<Player>& players);

// dares.cpp
Text dare(int number, const sec::Dares& dares = {});
// The length of a dare's timer; 0 if it has none.
int dare_seconds(int number, const sec::Dares& dares);

// The text of « Aide ».
std::vector<Topic> sec_rules(bool sober);

}  // namespace cartes::text
