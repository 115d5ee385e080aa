// What the stage says: its title, a result, and whose turn comes.
#include "games/mise_a_sec/parts.h"
#include "games/mise_a_sec/stage.h"
#include "games/mise_a_sec/text/words.h"
#include "room/limits.h"

namespace cartes::screens {

std::string SecStage::title() const {
  if (step_ != Step::Reveal && has_finale_begun(view()))
    return view().road ? text::road_name() : text::pyramid_name();
  if (is_doubling()) return text::double_or_nothing();
  std::string round = text::round_among(moment().round + 1, static_cast<int>(view().options.rounds.size()));
  const std::optional<int> stake = whole_stake();
  return stake ? text::round_with_stake(round, text::stake_words(*stake, view().options.sober)) : round;
}

std::optional<int> SecStage::whole_stake() const {
  const sec::View& turn = step_ == Step::Reveal ? before_ : view();
  const bool was_cut = turn.phase == sec::Phase::Over && turn.last && turn.last->drink->spared > 0;
  return is_stake_uncapped(turn) && !was_cut ? std::optional(stake(turn)) : std::nullopt;
}

std::string SecStage::result_words() const {
  const sec::Answer& answer = *view().last;
  const bool hands_over = view().phase == sec::Phase::Guess && view().round == answer.round;
  const std::string outcome = text::consequence(view(), players_, is_ours());
  std::string result =
      text::result_is(text::card_name(latest(answer).card), text::verdict_words(answer), outcome);
  if (const std::string calls = text::calls_words(view(), players_, own_seat(link_));
      !calls.empty() && !answer.doubled)
    result = text::one_then_another(result, calls);
  return hands_over ? text::one_then_another(result, hand_over_words()) : result;
}

std::string SecStage::hand_over_words() const {
  const Player& next = players_[view().player];
  const std::string name = text::isolated(next.name);
  if (is_owners()) return text::your_guess(next.emoji, name);
  if (is_hands_free()) return text::turn_of(name);
  if (is_passed()) return text::pass_the_phone(text::face_and_name(next.emoji, name));
  constexpr int kPatienceSeconds = room::kPatienceMs / 1000;
  if (const Chair* leader = awaited_leader())
    return text::leader_is_awaited(name, text::isolated(leader->name), kPatienceSeconds);
  if (link_.presence(view().player) != Presence::Away) return text::turn_of(name);
  if (table().awaited == next.chair) return text::absent_is_awaited(name, kPatienceSeconds);
  return stand_in_words(link_);
}

std::string SecStage::holder_of(int seat) const {
  const bool is_own = table().plays_all_seats() || players_[seat].chair == table().you ||
                      (is_passed() && seat == view().player);
  return is_own ? "" : text::isolated(players_[seat].name);
}

const Chair* SecStage::awaited_leader() const {
  if (table().awaited == players_[view().player].chair) return nullptr;
  return table().find_chair(table().awaited);
}

const char* SecStage::take_turn_words() const {
  return is_owners()                       ? text::my_turn_button()
         : is_passed() && !is_hands_free() ? text::it_is_me()
                                           : text::go_on();
}

}  // namespace cartes::screens
