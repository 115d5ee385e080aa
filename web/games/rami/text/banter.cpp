#include "games/rami/text/banter.h"

#include <ranges>

#include "cards/lists.h"
#include "cards/notation.h"

namespace cartes::text {
namespace {

using enum rami::EventKind;

constexpr int kNearlyOut = 2;

// In the order of Moment: anyone's lines, then Marlène's own.
constexpr std::array<std::array<Phrase, 2>, kMomentCount> kLines{{
    {quips_deal, marlene_deal},
    {quips_opens, marlene_opens},
    {quips_rival_opens, marlene_rival_opens},
    {quips_takes, marlene_takes},
    {quips_discard_taken, marlene_discard_taken},
    {quips_meld_extended, marlene_meld_extended},
    {quips_recovers, marlene_recovers},
    {quips_joker_lost, marlene_joker_lost},
    {quips_rival_joker, marlene_rival_joker},
    {quips_nearly_out, marlene_nearly_out},
    {quips_rival_nearly_out, marlene_rival_nearly_out},
    {quips_goes_out, marlene_goes_out},
    {quips_goes_out_dry, marlene_goes_out_dry},
    {quips_wins_on_points, marlene_wins_on_points},
    {quips_loses, marlene_loses},
    {quips_loses_narrowly, marlene_loses_narrowly},
    {quips_loses_unopened, marlene_loses_unopened},
    {quips_loses_dry, marlene_loses_dry},
}};

// A card that must still be discarded does not count, or each draw would change the answer.
bool is_nearly_out(const rami::View& view, int seat) {
  const bool owes_discard = seat == view.player && view.phase == rami::Phase::Play;
  return view.seats[seat].cards - (owes_discard ? 1 : 0) <= kNearlyOut;
}

// Who threw the card that was taken. kNoSeat if the deal turned it up, or if it lay under another.
int giver_of(const rami::View& view, const rami::Event& taking) {
  for (const rami::Event& past : std::views::reverse(view.history)) {
    if (past.turn >= taking.turn) continue;
    if (past.kind == Discarded) return past.seat;
    if (past.kind == Took) break;
  }
  return kNoSeat;
}

// kNoSeat if the round was set up with that meld.
int owner_of(const rami::View& view, int meld) {
  for (const rami::Event& past : view.history) {
    if (past.kind == Melded && past.meld == meld) return past.seat;
  }
  return kNoSeat;
}

// No turn ends on an unfinished opening, so a seat opens in the turn of its first meld.
bool opened_in_turn(const rami::View& view, const rami::Event& end) {
  const auto first = std::ranges::find_if(
      view.history, [&](const rami::Event& past) { return past.kind == Melded && past.seat == end.seat; });
  // The history of a round that was set up does not tell who had opened before.
  const bool is_whole = view.table.empty() || owner_of(view, 0) != kNoSeat;
  return is_whole && first != view.history.end() && first->turn == end.turn;
}

bool laid_in_turn(const rami::View& view, const rami::Event& end) {
  return std::ranges::any_of(
      view.history, [&](const rami::Event& past) { return past.turn == end.turn && past.meld >= 0; });
}

// `computers` are the seats that can speak, in the order of play from the one that moved.
std::optional<Remark> remark_on_move(const rami::View& view, const std::vector<int>& computers,
                                     const rami::Event& event) {
  const int mover = event.seat;
  const bool is_computer = contains(computers, mover);
  const auto by_mover_or_next = [&](Moment own, Moment rivals) {
    return is_computer ? Remark{mover, own} : Remark{computers.front(), rivals};
  };
  if (event.kind == Took) {
    const int giver = giver_of(view, event);
    if (giver == kNoSeat || giver == mover) return std::nullopt;
    if (contains(computers, giver)) return Remark{giver, Moment::DiscardTaken};
    if (is_computer) return Remark{mover, Moment::TakesDiscard};
  } else if (event.kind == Swapped || event.kind == Extended) {
    const int owner = owner_of(view, event.meld);
    const bool owner_speaks = owner != mover && contains(computers, owner);
    if (event.kind == Swapped)
      return owner_speaks ? Remark{owner, Moment::JokerLost}
                          : by_mover_or_next(Moment::RecoversJoker, Moment::RivalTakesJoker);
    if (owner_speaks && !is_computer) return Remark{owner, Moment::MeldExtended};
  } else if (event.kind == Discarded || event.kind == Passed) {
    if (is_nearly_out(view, mover) && laid_in_turn(view, event)) {
      if (is_computer) return Remark{mover, Moment::NearlyOut};
      for (const int seat : computers) {
        if (!is_nearly_out(view, seat)) return Remark{seat, Moment::RivalNearlyOut};
      }
    }
    if (opened_in_turn(view, event)) return by_mover_or_next(Moment::Opens, Moment::RivalOpens);
  }
  return std::nullopt;
}

// A winner speaks, or else the loser who came closest.
Remark remark_on_result(const rami::View& view, const std::vector<int>& computers) {
  const bool went_out = view.seats[view.player].cards == 0;
  for (const int seat : computers) {
    if (contains(view.winners, seat))
      return {seat, !went_out ? Moment::WinsOnPoints : view.is_dry ? Moment::GoesOutDry : Moment::GoesOut};
  }
  const int seat = std::ranges::min(computers, {}, [&](int each) { return view.seats[each].cards; });
  if (view.is_dry) return {seat, Moment::LosesDry};
  if (!went_out) return {seat, Moment::Loses};
  if (!view.seats[seat].opened) return {seat, Moment::LosesUnopened};
  return {seat, is_nearly_out(view, seat) ? Moment::LosesNarrowly : Moment::Loses};
}

}  // namespace

std::optional<Remark> remark_on(const rami::View& view, const std::vector<Player>& players,
                                const std::vector<rami::Event>& events) {
  const int seats = static_cast<int>(players.size());
  const int first = events.empty() ? view.player : events.front().seat;
  std::vector<int> computers;
  for (int seat = first; seat < first + seats; ++seat) {
    if (players[seat % seats].bot) computers.push_back(seat % seats);
  }
  if (computers.empty()) return std::nullopt;
  if (events.empty()) return Remark{computers.front(), Moment::Deal};
  if (view.phase == rami::Phase::Over) return remark_on_result(view, computers);
  for (const rami::Event& event : events) {
    if (const auto remark = remark_on_move(view, computers, event)) return remark;
  }
  return std::nullopt;
}

Outlook outlook_of(const rami::View& view, int seat) {
  if (view.phase == rami::Phase::Over) return contains(view.winners, seat) ? Outlook::Won : Outlook::Lost;
  if (is_nearly_out(view, seat)) return Outlook::NearlyOut;
  for (int rival = 0; rival < std::ssize(view.seats); ++rival) {
    if (is_nearly_out(view, rival)) return Outlook::Threatened;
  }
  return seat == view.player ? Outlook::Playing : Outlook::Waiting;
}

Text Quips::next(Moment moment, bool is_marlene, std::uint64_t luck) {
  const auto index = static_cast<std::size_t>(moment);
  const std::vector<std::string_view> lines = split(kLines.at(index).at(is_marlene ? 1 : 0)(), '\n');
  luck_ = luck_.value_or(luck % 1000);
  if (said_.at(index) >= std::ssize(lines)) return {};
  return Text(lines[(*luck_ + said_.at(index)++) % lines.size()]);
}

}  // namespace cartes::text
