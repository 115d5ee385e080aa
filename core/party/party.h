#pragma once

#include "party/lobby.h"
#include "party/state.h"
#include "rami/rules/view.h"

namespace cartes {

// Everything that is played on one device: rosters, options, a referee for each game, and the evening that
// their moves add up to. It is a value, and takes time and seeds as arguments.
class Party : public Lobby {
 public:
  // Three unnamed players for Mise à Sec; one person against Marlène for Rami.
  Party();
  // The same, but a first round of Rami is coached, and against the beginner.
  static Party for_newcomer();
  // `state` passes is_valid.
  explicit Party(PartyState state) : state_(std::move(state)) {}

  // For saves and the console. It names hidden cards.
  const PartyState& state() const { return state_; }
  bool operator==(const Party& other) const { return state_ == other.state_; }

  // Of a seat of the current game, this game included.
  Totals totals(GameKind kind, int seat) const { return totals_of(kind, players(kind)[seat].id); }
  Totals totals_of(GameKind kind, PersonId id) const;
  // A game or a round is being played. Unlike is_unfinished, false between the rounds of a match.
  bool is_in_play(GameKind kind) const;
  // A round is over, and its match has an end that is still to come.
  bool awaits_next_round() const;
  // For a room, whose computer players must draw on other numbers than the deal.
  std::optional<rami::Refusal> deal_next_round(std::uint64_t seed, std::uint64_t bot_seed, Seconds now);
  // Forgets the game. Sips already drunk stay in the evening.
  void abandon(GameKind kind);

  // As the referee's own functions, with what happens added to the evening.
  // With no game, a move is refused as NoGame or RoundOver.

  Ruling<Sec> submit(int seat, Revision seen, const sec::Action& action, Seconds now);
  Ruling<Rami> submit(int seat, Revision seen, const rami::Action& action, Seconds now);
  Ruling<Rami> tick_rami(int elapsed_ms, Seconds now);
  void hurry_rami(bool hurried);
  // `hand` is the seat's cards in a new order: dragged, sorted or arranged.
  bool reorder_hand(int seat, const Cards& hand);
  // Has a computer play a person's seat of the round, or gives it back. One seat must be left to a person.
  void set_stand_in(int seat, std::optional<rami::Level> level);
  // Gives a seat of the round to someone else, with its hand and its column of the score sheet.
  void hand_seat_over(int seat, std::string_view name);
  // For a seat of the Mise à Sec game under way: « Ne boit pas », and whether its player is absent.
  void set_care_in_play(int seat, bool abstains, bool is_absent);

  // For the console, lessons and tests, which set a game up and play every seat.

  // Leaves the remembered roster alone. Guests need no id or emoji, and are known again by their names.
  sec::Outcome start_sec_with(Roster guests, const Cards& first_cards, std::uint64_t seed, Seconds now);
  // The same for Rami. False unless the guests fit the game, and it is consistent.
  bool start_rami_with(Roster guests, rami::Game game, std::uint64_t seed, Seconds now);
  // These play for whoever's turn it is.
  sec::Outcome act(const sec::Action& action, Seconds now);
  rami::Result act(const rami::Action& action, Seconds now);
  // Like tick_rami, but it never plays a computer's move.
  rami::Result spend_clock(int elapsed_ms, Seconds now);
  // Null if there is no game.
  const sec::View* sec_view() const { return state_.sec ? &state_.sec->game.view : nullptr; }
  bool has_rami() const { return state_.rami.has_value(); }
  bool rami_clock_runs() const { return state_.rami && clock_runs(*state_.rami); }
  // The round with every hand, once it is over; else null.
  const rami::Game* finished_rami() const;
  // These three need a round.
  rami::View rami_view(int seat) const { return view_of(state_.rami->game, seat); }
  int rami_clock_ms() const { return state_.rami->game.clock_ms; }
  std::uint64_t bot_seed() const { return decision_seed(*state_.rami); }

  // Described in lobby.h.

  const Settings& settings() const override { return state_.settings; }
  void set_settings(const Settings& settings) override { state_.settings = settings; }
  const Roster& roster(GameKind kind) const override;
  Lineup lineup(GameKind kind) const override;
  bool can_add_player(GameKind kind) const override;
  bool can_remove_player(GameKind kind, int seat) const override;
  bool add_player(GameKind kind, std::optional<rami::Level> bot = std::nullopt) override;
  bool remove_player(GameKind kind, int seat) override;
  bool move_player(GameKind kind, int from, int to) override;
  bool rename_player(GameKind kind, int seat, std::string_view typed) override;
  bool set_emoji(GameKind kind, int seat, std::string_view emoji) override;
  std::optional<Renaming> open_renaming(GameKind kind) const override;
  bool answer_renaming(GameKind kind, bool same_person) override;
  Player who_is(GameKind kind, std::string_view name) const override;
  Player arrival(std::string_view name) const override;
  void set_abstains(const Player& who, bool abstains) override;
  void count_elsewhere(const Player& who, int sips, Seconds drunk_at) override;
  const Ledger& ledger(GameKind kind) const override { return ledger_of(kind); }
  std::vector<Player> players(GameKind kind) const override;
  bool is_unfinished(GameKind kind) const override;
  std::optional<GameKind> last_played() const override { return state_.last_played; }
  std::optional<GameKind> resumable() const override;
  bool refresh(Seconds now) override;
  void new_evening() override;
  Seconds last_move() const override { return state_.evening.last_move; }
  int games_tonight(GameKind kind) const override;
  std::vector<Standing> standings(GameKind kind) const override;
  bool set_abstains(int seat, bool abstains) override;
  bool set_dealer(int seat) override;
  int next_dealer() const override;
  const Roster* earlier_group() const override;
  void take_earlier_group() override;
  const sec::Options& sec_options() const override { return state_.sec_options; }
  const sec::Options* sec_options_in_play() const override {
    return state_.sec ? &sec_view()->options : nullptr;
  }
  bool set_sec_options(const sec::Options& options) override;
  bool counts_sips() const override;
  bool carte_blanche_unlocked() const override { return state_.carte_blanche_unlocked; }
  void unlock_carte_blanche() override;
  bool replay_loses_carte_blanche() const override;
  sec::Outcome start_sec(std::uint64_t seed, Seconds now) override;
  sec::Outcome start_quick_sec(std::uint64_t seed, Seconds now) override;
  sec::Outcome replay_sec(std::uint64_t seed, Seconds now) override;
  bool awaits_sec_recap() const override;
  void note_sec_recap() override;
  std::unique_ptr<SecLink> join_sec(WallClock clock) override;
  bool set_bot(int seat, std::optional<rami::Level> bot) override;
  const rami::RulesChoice& rami_choice() const override { return state_.rami_choice; }
  bool set_rami_choice(const rami::RulesChoice& choice) override;
  bool is_rami_timed() const override;
  void start_rami(std::uint64_t seed, Seconds now) override;
  bool replay_rami(std::uint64_t seed, Seconds now) override;
  std::optional<rami::Refusal> deal_next_round(std::uint64_t seed, Seconds now) override {
    return deal_next_round(seed, seed, now);
  }
  bool start_daily(Day day, Seconds now) override;
  std::optional<Day> rami_day() const override;
  std::optional<Day> unfinished_daily() const override;
  void turn_to(RamiGame game) override;
  const Record& record() const override { return state_.record; }
  void note_solved(int puzzle) override { cartes::note_solved(state_.record, puzzle); }
  std::optional<rami::Level> suggested_level() const override;
  void take_suggested_level() override;
  void sort_rami_hands() override;
  std::unique_ptr<RamiLink> join_rami(WallClock clock) override;

 private:
  Roster& roster_of(GameKind kind);
  Player* player_at(GameKind kind, int seat);
  Ledger& ledger_of(GameKind kind);
  const Ledger& ledger_of(GameKind kind) const;
  void note_roster_edit(GameKind kind);
  PersonId id_for_new_row(GameKind kind);
  void welcome(Roster& guests);
  std::vector<Player> seat_players(GameKind kind, Roster& roster);
  std::vector<Player> seat_guests(GameKind kind, Roster guests);
  void note_play(GameKind kind, Seconds now);
  sec::Outcome deal_sec(SecTable table, int dealer, const Cards& first_cards, std::uint64_t seed,
                        Seconds now);
  void note_sec_move(const std::vector<sec::Event>& events, bool was_first, Seconds now);
  // The evening's person for an answer of `who_is`, added if they are new.
  Person& admit(GameKind kind, const Player& who);
  Ruling<Sec> join(int seat, Revision seen, const sec::Action& action);
  void note_table_event(const sec::Event& event);
  void remember_group();
  void refresh_allowances();
  void apply_care();
  void deal_rami(RamiTable table, std::uint64_t seed, Seconds now);
  void put_on_table(RamiTable table);
  const RamiTable* find_rami(RamiGame game) const;
  void note_rami_move(Seconds now);
  void note_in_record();

  PartyState state_;
};

}  // namespace cartes
