#pragma once

#include "games/mise_a_sec/finale/scene.h"
#include "games/mise_a_sec/parts.h"
#include "games/mise_a_sec/text/words.h"
#include "mise_a_sec/finale.h"
#include "ui/card_art.h"
#include "ui/feedback.h"

// What the two scenes of the finale share.
namespace cartes::screens {

std::unique_ptr<FinaleScene> pyramid_scene(App& app, sec::Link& link);
std::unique_ptr<FinaleScene> road_scene(App& app, sec::Link& link);

inline std::string name_of_seat(const sec::Link& link, int seat) {
  return text::isolated(link.players()[seat].name);
}
// « une dame ».
inline std::string rank_words(Card card) {
  return text::one_of_rank(card.rank(), text::rank_name(card.rank()));
}
// A television is read from further away.
inline float text_size(float on_phone) { return ui::is_television() ? on_phone * 1.3F : on_phone; }
// The place for the buttons, or on a television for one line.
Rect cut_finale_actions(Rect& body, float height);

// Says that the move is played for someone who is away. Empty if the player is there, or is still awaited.
std::string absence_words(const sec::Link& link);
// In place of the buttons of a move that another phone makes. `idle` is said if that phone is there.
void draw_awaited(Rect actions, const sec::Link& link, const std::string& idle);

// How long a card that decides something is seen before its result.
inline constexpr double kHoldSeconds = 0.6;

// A card's pause before it turns, which a tap cuts short.
class Suspense {
 public:
  // Once it has turned, the card is left alone for `hold` seconds.
  void begin(double seconds, double hold = 0);
  // True in the one frame where the card comes to rest.
  bool settles();
  bool is_settled() const { return is_settled_; }
  // When the card came to rest.
  double settled_at() const { return settled_at_; }
  void draw(Rect box, Card card) const;
  // From 0 to 1, as what follows from the card appears.
  float shown() const { return is_settled_ ? ui::ease_out(ui::progress(settled_at_, 0.35)) : 0; }

 private:
  bool is_settled_ = true;
  double since_ = 0;
  double seconds_ = 0;
  double hold_ = 0;
  double settled_at_ = -1e9;
};

struct LessonLine {
  // In card notation, with "??" for a card that is face down.
  std::string_view cards;
  std::string words;
};

// Three lines, shown the first time that this device meets a part of the finale.
class Lesson {
 public:
  Lesson(App& app, const sec::Link& link, std::string_view name, std::vector<LessonLine> lines);

  bool is_due() const { return is_due_; }
  // The table has moved on without it. It will come again in another game.
  void put_off() { is_due_ = false; }
  // `draw_first` adds rows above the lines.
  void draw(Rect body, const std::function<void(ui::List&)>& draw_first);

 private:
  App& app_;
  std::string name_;
  std::vector<LessonLine> lines_;
  bool is_due_;
};

}  // namespace cartes::screens
