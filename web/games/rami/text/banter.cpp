#include "games/rami/text/banter.h"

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
    {quips_takes, marlene_takes},
    {quips_recovers, marlene_recovers},
    {quips_nearly_out, marlene_nearly_out},
    {quips_rival_joker, marlene_rival_joker},
    {quips_rival_nearly_out, marlene_rival_nearly_out},
    {quips_wins, marlene_wins},
    {quips_loses, marlene_loses},
    {quips_loses_dry, marlene_loses_dry},
}};

std::optional<Moment> moment_of(const rami::View& view, const rami::Event& event, bool is_computer) {
  const auto own_melds = std::ranges::count_if(
      view.history, [&](const rami::Event& past) { return past.kind == Melded && past.seat == event.seat; });
  if (event.kind == Swapped) return is_computer ? Moment::RecoversJoker : Moment::RivalTakesJoker;
  if (event.kind == Discarded && view.seats[event.seat].cards <= kNearlyOut)
    return is_computer ? Moment::NearlyOut : Moment::RivalNearlyOut;
  if (is_computer && event.kind == Took) return Moment::TakesDiscard;
  if (is_computer && event.kind == Melded && own_melds == 1) return Moment::Opens;
  return std::nullopt;
}

}  // namespace

std::optional<Remark> remark_on(const rami::View& view, const std::vector<Player>& players,
                                const std::vector<rami::Event>& events) {
  const int seats = static_cast<int>(players.size());
  int speaker = events.empty() ? view.player : events.front().seat;
  for (int tried = 0; !players[speaker].bot; speaker = (speaker + 1) % seats) {
    if (++tried == seats) return std::nullopt;
  }
  if (events.empty()) return Remark{speaker, Moment::Deal};
  if (view.phase == rami::Phase::Over)
    return Remark{speaker, contains(view.winners, speaker) ? Moment::Wins
                           : view.is_dry                   ? Moment::LosesDry
                                                           : Moment::Loses};
  for (const rami::Event& event : events) {
    if (const auto moment = moment_of(view, event, event.seat == speaker)) return Remark{speaker, *moment};
  }
  return std::nullopt;
}

Text Quips::next(Moment moment, bool is_marlene, std::uint64_t luck) {
  const auto index = static_cast<std::size_t>(moment);
  const std::vector<std::string_view> lines = split(kLines.at(index).at(is_marlene ? 1 : 0)(), '\n');
  luck_ = luck_.value_or(luck % 1000);
  if (said_.at(index) >= std::ssize(lines)) return {};
  return Text(lines[(*luck_ + said_.at(index)++) % lines.size()]);
}

}  // namespace cartes::text
