#include "games/rami/text/banter.h"

#include <set>

#include "cards/lists.h"
#include "people/names.h"
#include "rami/script.h"
#include "rami/self_play.h"
#include "text/translation.h"

namespace cartes::text {
namespace {

// "PCC" seats a person, then two computer players.
std::vector<Player> players_from(std::string_view kinds) {
  std::vector<Player> players;
  for (const char kind : kinds) players.push_back(kind == 'C' ? Player{.bot = Level::Easy} : Player{});
  return players;
}

// The remark on the script's last move, from a spectator's view.
std::optional<Remark> remark_after(const std::string& setup, std::string_view script,
                                   std::string_view kinds = "PC") {
  rami::Game game = rami::game_from(setup);
  rami::Result result;
  for (const std::string_view move : split(script, ';')) {
    INFO(std::string(move));
    result = apply(game, rami::parse_action(move).value());
    REQUIRE(result.ok());
  }
  return remark_on(view_of(game, kNoSeat), players_from(kinds), result.events);
}

TEST_CASE("a computer player greets the deal, and says nothing of a plain turn") {
  const rami::View dealt = view_of(rami::deal(3, 0, 1), 0);
  CHECK(remark_on(dealt, players_from("PPC"), {}) == Remark{2, Moment::Deal});
  CHECK_FALSE(remark_on(dealt, players_from("PPP"), {}));
  CHECK_FALSE(remark_after("hands=5H/9S player=1", "draw"));
  CHECK_FALSE(remark_after("hands=5H/9S stock=2C player=1", "draw;discard 2C"));
}

TEST_CASE("a taken discard is remarked on by whoever threw it, or else by whoever takes it") {
  const std::string setup = "hands=5H,2C/9S,3D/KD,4S phase=play";
  CHECK(remark_after(setup, "discard 5H;take", "PCC") == Remark{1, Moment::TakesDiscard});
  CHECK(remark_after(setup, "discard 5H;take", "CPC") == Remark{0, Moment::DiscardTaken});
  CHECK(remark_after(setup, "discard 5H;take", "CCP") == Remark{0, Moment::DiscardTaken});
  CHECK_FALSE(remark_after(setup, "discard 5H;take", "PPC"));
  // Nobody is thanked for the card that the deal turned up, nor for the taker's own.
  CHECK_FALSE(remark_after("hands=5H/9S discard=2C player=1", "take"));
  CHECK_FALSE(remark_after("hands=5H,2C/9S phase=play", "discard 5H;timeout;take", "CP"));
}

TEST_CASE("an opening is told once, when it is complete and can no longer be undone") {
  const std::string setup =
      "hands=2C,3C,4C,KS,KH,KD,7S,7H,7D,9D,JS,5H,AD/9S,3D,6H stock=QC,TC opening=30 phase=play";
  const std::string opening = "meld 2C 3C 4C;meld KS KH KD;discard 9D";
  CHECK_FALSE(remark_after(setup, "meld 2C 3C 4C", "CP"));
  CHECK_FALSE(remark_after(setup, "meld KS KH KD;undo;discard 9D"));
  CHECK_FALSE(remark_after(setup, "meld 2C 3C 4C;timeout"));
  CHECK(remark_after(setup, opening, "CP") == Remark{0, Moment::Opens});
  CHECK(remark_after(setup, opening) == Remark{1, Moment::RivalOpens});
  CHECK_FALSE(remark_after(setup, opening + ";draw;discard QC;draw;meld 7S 7H 7D;discard TC"));
  CHECK_FALSE(remark_after(setup + " table=8S,8H,8D opened=1,0", opening));
}

TEST_CASE("the owner of a meld speaks when its joker is taken, or when a person extends it") {
  const std::string setup = "hands=5H,JK,7H,2C,3D,KS/6H,8H,9S,QD/4S,TD opened=1,1,1 phase=play";
  const std::string laid = "meld 5H JK 7H;discard 2C;draw;";
  CHECK(remark_after(setup, laid + "swap 0 6H", "CPC") == Remark{0, Moment::JokerLost});
  CHECK(remark_after(setup, laid + "swap 0 6H", "CCP") == Remark{0, Moment::JokerLost});
  CHECK(remark_after(setup, laid + "swap 0 6H", "PCC") == Remark{1, Moment::RecoversJoker});
  CHECK(remark_after(setup, laid + "swap 0 6H", "PPC") == Remark{2, Moment::RivalTakesJoker});
  CHECK(remark_after(setup, laid + "extend 0 5H JK 7H 8H", "CPC") == Remark{0, Moment::MeldExtended});
  CHECK_FALSE(remark_after(setup, laid + "extend 0 5H JK 7H 8H", "CCP"));
  CHECK(remark_after("hands=5H,JK,7H,6H,2C/9S phase=play", "meld 5H JK 7H;swap 0 6H", "CP") ==
        Remark{0, Moment::RecoversJoker});
}

TEST_CASE("only a player who is further from the end worries about a rival who is nearly out") {
  const std::string setup = "hands=5H,6H,7H,2C,3D,KS/9S/4S,TD,QC phase=play";
  CHECK(remark_after(setup, "meld 5H 6H 7H;discard 2C", "CPP") == Remark{0, Moment::NearlyOut});
  CHECK(remark_after(setup, "meld 5H 6H 7H;discard 2C", "PCC") == Remark{2, Moment::RivalNearlyOut});
}

TEST_CASE("the last word tells how the round ended") {
  const std::string far = "hands=5H/9S,2C,KD opened=1,1 phase=play";
  CHECK(remark_after(far, "discard 5H", "CP") == Remark{0, Moment::GoesOut});
  CHECK(remark_after(far, "discard 5H") == Remark{1, Moment::Loses});
  CHECK(remark_after("hands=5H/9S,2C,KD opened=1,0 phase=play", "discard 5H") ==
        Remark{1, Moment::LosesUnopened});
  CHECK(remark_after("hands=5H/9S,2C,KD/3D,4S opened=1,1,1 phase=play", "discard 5H", "PCC") ==
        Remark{2, Moment::LosesNarrowly});

  const std::string dry = "hands=5H,6H,7H,2C/9S dry=on phase=play";
  CHECK(remark_after(dry, "meld 5H 6H 7H;discard 2C", "CP") == Remark{0, Moment::GoesOutDry});
  CHECK(remark_after(dry, "meld 5H 6H 7H;discard 2C") == Remark{1, Moment::LosesDry});

  const std::string limit = "hands=5H,KS/9S/2C opened=1,1,1 turn=119 phase=play";
  CHECK(remark_after(limit, "discard KS", "PCC") == Remark{2, Moment::WinsOnPoints});
  CHECK(remark_after(limit, "discard KS", "PCP") == Remark{1, Moment::Loses});
}

// Checks a remark against the whole game. `start` is the game as the mover's turn began.
void check_true(const Remark& remark, const rami::Game& start, const rami::Game& game) {
  const int mover = start.player;
  const std::size_t held = game.seats[remark.seat].hand.size();
  const bool has_opened = !start.seats[mover].opened && game.seats[mover].opened;
  const bool is_mover = remark.seat == mover;
  const auto threw_it = [&] {
    const auto last = std::ranges::find(start.history.rbegin(), start.history.rend(),
                                        rami::EventKind::Discarded, &rami::Event::kind);
    return last->seat == remark.seat && last->cards.front() == game.drawn;
  };
  switch (remark.moment) {
    case Moment::Opens: CHECK((has_opened && is_mover)); break;
    case Moment::RivalOpens: CHECK((has_opened && !is_mover)); break;
    case Moment::DiscardTaken: CHECK(threw_it()); break;
    case Moment::NearlyOut:
    case Moment::LosesNarrowly: CHECK((held == 1 || held == 2)); break;
    case Moment::RivalNearlyOut: CHECK((game.seats[mover].hand.size() <= 2 && held > 2)); break;
    case Moment::GoesOut:
    case Moment::GoesOutDry: CHECK(held == 0); break;
    case Moment::LosesUnopened: CHECK_FALSE(game.seats[remark.seat].opened); break;
    case Moment::TakesDiscard:
    case Moment::RecoversJoker: CHECK(is_mover); break;
    case Moment::WinsOnPoints: CHECK(contains(winners(game), remark.seat)); break;
    default: CHECK_FALSE((is_mover && game.phase != rami::Phase::Over));
  }
}

TEST_CASE("in whole rounds, every remark is a computer player's, is true, and owes nothing to a hand") {
  Random random{7};
  std::set<Moment> heard;
  for (int round = 0; round < 30; ++round) {
    CAPTURE(round);
    const int seats = 2 + round % 5;
    const std::vector<Player> players = players_from(std::string_view("PCCPCC").substr(0, seats));
    rami::Game played = rami::deal(seats, 0, random.next(), rami::rules_of(rami::kPresets.at(round / 6)));
    rami::Game start = played;
    play_round(played, std::vector(seats, rami::config_of(Level::Easy)), random.next(),
               [&](rami::Game game, const rami::Actions& moves) {
                 if (game.turn != start.turn) start = game;
                 for (const rami::Action& move : moves) {
                   const std::vector<rami::Event> events = apply(game, move).events;
                   const std::optional<Remark> remark = remark_on(view_of(game, kNoSeat), players, events);
                   CHECK(remark == remark_on(view_of(game, game.player), players, events));
                   if (!remark) continue;
                   CHECK(players[remark->seat].bot);
                   check_true(*remark, start, game);
                   heard.insert(remark->moment);
                 }
               });
  }
  CHECK(heard.size() >= 12);
}

TEST_CASE("a seat's outlook follows the counts of cards, then the result") {
  const auto outlooks = [](const rami::Game& game) {
    std::vector<Outlook> all;
    all.reserve(game.seats.size());
    for (int seat = 0; seat < std::ssize(game.seats); ++seat)
      all.push_back(outlook_of(view_of(game, kNoSeat), seat));
    return all;
  };
  using enum Outlook;
  CHECK(outlooks(rami::deal(3, 1, 1)) == std::vector{Waiting, Playing, Waiting});
  const std::string setup = "hands=5H,6H/9S,2C,KD/3D stock=7H table=2H,3H,4H opened=1,1,1";
  CHECK(outlooks(rami::game_from(setup)) == std::vector{NearlyOut, Threatened, NearlyOut});
  CHECK(outlooks(rami::after(setup, "draw")) == std::vector{NearlyOut, Threatened, NearlyOut});
  CHECK(outlooks(rami::after(setup, "draw;extend 0 2H 3H 4H 5H 6H;discard 7H")) ==
        std::vector{Won, Lost, Lost});
}

TEST_CASE("no quip comes twice in a round, and each is short enough for a narrow screen") {
  for (const char* language : {"en", "fr"}) {
    set_language(language, language == std::string_view("fr") ? std::string() : translation(language));
    for (const bool is_marlene : {false, true}) {
      Quips quips;
      std::set<Text> said;
      for (int moment = 0; moment < kMomentCount; ++moment) {
        for (Text line; !(line = quips.next(static_cast<Moment>(moment), is_marlene, said.size())).empty();) {
          CAPTURE(line);
          CHECK(said.insert(line).second);
          CHECK(name_length(line) <= 34);
        }
      }
      CHECK(said.size() >= 3 * kMomentCount);
    }
  }
}

}  // namespace
}  // namespace cartes::text
