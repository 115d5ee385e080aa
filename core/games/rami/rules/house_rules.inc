// One row for each house rule, under the name that the console, a save and the code all use. Its texts are
// `rule_NAME`, and `rule_NAME_note` for a switch. docs/rami.md says what each one means.
//   NUMBER_RULE(name, place on the screen, default, choices in rising order...)
//   FLAG_RULE(name, place), which is "off" by default
//   WORD_RULE(name, place, type, default, its word, other value, its word)
NUMBER_RULE(cards, 5, 13, 13, 14)
NUMBER_RULE(jokers, 10, 6, 0, 2, 4, 6)
NUMBER_RULE(opening, 1, 0, 0, 30, 40, 51, 71)
// The opening includes a run with no joker.
FLAG_RULE(pure, 2)
// How many of a meld's cards may be jokers.
WORD_RULE(meld_jokers, 11, MeldJokers, Half, "half", One, "one")
// Whether a card taken from the discard pile must be laid in that turn.
WORD_RULE(take, 7, TakenCard, Free, "free", Lay, "lay")
// Whether a set gives up a joker only once it holds four cards.
WORD_RULE(set_swap, 12, SetSwap, Any, "any", Four, "four")
NUMBER_RULE(joker_points, 14, 25, 20, 25, 30, 50)
// What a player who never opened scores: their hand, or kUnopenedScore.
WORD_RULE(unopened, 15, Unopened, Hand, "hand", Flat, "100")
// Going out in the turn of one's opening doubles the others' scores.
FLAG_RULE(dry, 16)
// Seconds a turn; 0 for none.
NUMBER_RULE(clock, 18, 45, 0, 30, 45, 90)
// Whether the discard can be taken before everyone has had a turn.
WORD_RULE(take_first, 8, EarlyTake, Allowed, "on", Barred, "off")
// Whether a player who holds one card can take the discard.
WORD_RULE(take_last, 9, LastCardTake, Allowed, "on", Barred, "off")
// The first player is dealt one more card, and does not draw.
FLAG_RULE(extra_card, 6)
// Whoever goes out scores minus this.
NUMBER_RULE(bonus, 17, 0, 0, 10, 20, 50)
// Where an owed joker may go.
WORD_RULE(swapped, 13, OwedJoker, Anywhere, "any", NewMeld, "new")
// From which turn a player who has opened may extend and swap.
WORD_RULE(layoff, 4, LayOff, Now, "now", NextTurn, "next")
// An opening must be worth more than the round's highest so far.
FLAG_RULE(raise, 3)
#undef NUMBER_RULE
#undef FLAG_RULE
#undef WORD_RULE
