// The pyramid: the hands to memorise, the ten cards, and each claim from accusation to verdict.
#include <cmath>

#include "games/mise_a_sec/finale/pyramid_art.h"

namespace cartes::screens {
namespace {

using ClaimResult = sec::Claim::Result;

// In a room, the leader leaves this long for claims before the next card.
constexpr double kClaimSeconds = 4;
// And this long before the first, by when every phone is showing the hands.
constexpr double kMemorisingSeconds = 7;
// A new card stays this long before another claim can hide it.
constexpr double kReplacementSeconds = 4;
constexpr double kShowSuspense = 1.3;

std::vector<LessonLine> pyramid_lesson(bool sober) {
  return {{"?? ?? ?? ??", text::lesson_pyramid_1()},
          {"KH ??", text::lesson_pyramid_2(sober)},
          {"KH KS", text::lesson_pyramid_3(sober)}};
}

class PyramidScene : public FinaleScene {
 public:
  PyramidScene(App& app, sec::Link& link)
      : app_(app), link_(link), lesson_(app, link, "pyramid", pyramid_lesson(link.view().options.sober)) {
    announce();
  }

  // A hand that is out of sight would go face down unseen.
  bool needs_more_room() const override { return pyramid().cards.empty() && count_present(view()) > 6; }
  bool is_settled() const override { return suspense_.is_settled(); }
  bool is_finished() const override { return view().phase == sec::Phase::Over; }

  void follow(const sec::View& earlier) override {
    // What a screen reader was told may name a card that is now face down.
    if (earlier.pyramid->cards.empty() != pyramid().cards.empty() ||
        (earlier.pyramid->replacement && !pyramid().replacement))
      ui::forget_announcements();
    const bool has_flipped = earlier.pyramid->cards.size() != pyramid().cards.size();
    if (!has_flipped && earlier.pyramid->claims == pyramid().claims && earlier.phase == view().phase) return;
    const sec::Claim* claim = current_claim(pyramid());
    if (!has_flipped && view().phase == sec::Phase::Claim && claimant_ && claimant_ != claim->claimant)
      app_.toast(text::claim_lost_race(name_of_seat(link_, claim->claimant)));
    if (has_flipped && (claimant_ || is_choosing_claimant_) && pyramid().claims == earlier.pyramid->claims)
      app_.toast(text::claim_too_late());
    claimant_.reset();
    is_choosing_claimant_ = false;
    lesson_.put_off();
    changed_at_ = ui::now();
    suspense_ = {};
    if (has_flipped) return suspense_.begin(0.25 * stake(view()));
    if (claim != nullptr && claim->shown) return suspense_.begin(kShowSuspense, kHoldSeconds);
    ui::play(view().phase == sec::Phase::Pyramid ? ui::Cue::Right : ui::Cue::Card);
    ui::guard_against_double_tap();
    announce();
  }

  void draw(Rect body) override {
    if (suspense_.settles()) {
      changed_at_ = ui::now();
      if (const sec::Claim* claim = current_claim(pyramid()))
        ui::play(claim->result == ClaimResult::Proved ? ui::Cue::Right : ui::Cue::Wrong);
      announce();
    }
    const ui::ScopedId scope(static_cast<int>(view().phase));
    const sec::Claim* claim = current_claim(pyramid());
    if (pyramid().cards.empty()) return draw_memorising(body);
    if (view().phase == sec::Phase::Claim) return draw_accusation(body, *claim);
    if (view().phase == sec::Phase::Show) return draw_challenge(body, *claim);
    if ((is_choosing_claimant_ || claimant_) && !link_.is_sending()) return draw_choice(body);
    const Rect actions = cut_finale_actions(body, stacked(2));
    claim != nullptr && claim->result != ClaimResult::Skipped ? draw_result(body, *claim)
                                                              : draw_card_turned(body);
    if (is_settled()) draw_next_moves(actions);
  }

 private:
  const sec::View& view() const { return link_.view(); }
  const sec::Pyramid& pyramid() const { return *view().pyramid; }
  const TableView& table() const { return link_.session()->table(); }
  std::string rank() const { return rank_words(pyramid().cards.back()); }
  std::string name(int seat) const { return name_of_seat(link_, seat); }
  std::string amount_for(int seat, int due) const {
    return text::stake_words(would_drink(view(), seat, due), view().options.sober);
  }

  void send(const sec::Action& action) {
    link_.send(action);
    ui::wake_in(0);
  }

  // Those that may claim now, among the people who play on this phone.
  std::vector<int> own_claimants() const {
    std::vector<int> seats = claimants(view());
    std::erase_if(seats, [&](int seat) {
      return table().has_lobby && seat != own_seat(link_) &&
             !(table().leads() && link_.presence(seat) == Presence::Guest);
    });
    return seats;
  }

  std::string verdict_of(const sec::Claim& claim) const {
    if (!claim.shown) return text::claim_believed(name(claim.target));
    return claim.result == ClaimResult::Proved ? text::claim_proved() : text::claim_caught();
  }

  // The new card is not read out: the live region would still hold it once it is face down.
  void announce() const {
    if (pyramid().cards.empty()) return ui::announce(text::memorise());
    const sec::Claim* claim = current_claim(pyramid());
    if (claim == nullptr || claim->result == ClaimResult::Skipped) {
      ui::announce(text::one_then_another(text::card_name(pyramid().cards.back()), text::who_holds(rank())));
    } else if (view().phase == sec::Phase::Claim) {
      ui::announce(text::one_then_another(text::claim_is(name(claim->claimant), rank()),
                                          text::do_you_believe(name(claim->target))));
    } else if (view().phase == sec::Phase::Show) {
      ui::announce(text::cries_bluff(name(claim->target)));
    } else {
      ui::announce(text::one_then_another(
          verdict_of(*claim), text::drink_words(claim->drink, link_.players(), view().options.sober)));
    }
  }

  void draw_memorising(Rect body) {
    if (lesson_.is_due()) {
      // In a room the leader may start at any time, so the lesson shows this phone's cards too.
      return lesson_.draw(body, [&](ui::List& list) {
        if (const int own = own_seat(link_); own != kNoSeat && is_playing(view(), own))
          draw_open_hand(list.next(112, 6), link_, own);
      });
    }
    const Rect actions = cut_finale_actions(body, kButtonHeight + kGap);
    Rect words = ui::is_landscape() ? Rect{actions.x, body.y, actions.w, actions.y - body.y - kGap}
                                    : body.cut_top(ui::is_television() ? 36 : 56, 4);
    if (!ui::is_television())
      ui::text(words.cut_bottom(words.h * 0.42F), text::memorise_note(), {.size = 15, .color = ui::kMuted});
    ui::heading(words, text::memorise(), {.size = text_size(22), .color = ui::kGold, .title = true}, 2);
    draw_open_hands(body, link_);
    draw_flip(actions, true);
  }

  void draw_card_turned(Rect stage) const {
    const bool is_wide = stage.w > 1.3F * stage.h;
    Rect words = is_wide ? stage.cut_right(stage.w * 0.38F, kGap).at_most(1e4, 150)
                         : stage.cut_bottom(std::clamp(stage.h * 0.17F, 50.F, 76.F), 4);
    draw_pyramid(stage, pyramid().cards, suspense_);
    if (!is_settled()) return;
    const ui::ScopedTransform transformed(ui::fade_in(suspense_.shown()));
    ui::heading(words.cut_top(words.h * 0.6F), text::who_holds(rank()),
                {.size = text_size(30), .title = true}, 2);
    sec::Range worth{stake(view()), 0};
    for (int seat = 0; seat < std::ssize(view().seats); ++seat) {
      if (!is_playing(view(), seat) || on_water_break(view(), seat)) continue;
      const int amount = would_drink(view(), seat, stake(view()));
      worth = {std::min(worth.least, amount), std::max(worth.most, amount)};
    }
    ui::text(words,
             claimants(view()).empty()
                 ? text::nobody_to_name()
                 : text::card_is_worth(worth.least < worth.most,
                                       text::stake_words(worth.most, view().options.sober)),
             {.size = text_size(18), .color = ui::kGold});
  }

  // Returns the room left under the two faces and their cards.
  Rect draw_faces(Rect stage, const sec::Claim& claim, float share) const {
    stage = stage.at_most(std::min(stage.w, 620.F), 520);
    const bool is_new = view().phase == sec::Phase::Claim;
    const int marked = view().phase != sec::Phase::Pyramid ? view().player
                       : is_settled()                      ? claim.drink.seat
                                                           : sec::kNobody;
    const Rect middle = draw_duel(stage.cut_top(stage.h * share, 4), link_, claim, marked,
                                  is_new ? ui::ease_out(ui::progress(changed_at_, 0.4)) : 1);
    const int count = claim.shown ? 2 : 1;
    const float width = std::floor(std::min({middle.h / ui::kCardShape, middle.w / count - 4, 130.F}));
    const Rect row = middle.centered(count * (width + 4), middle.h);
    const Rect box = ui::card_box(row.column(count - 1, count, 0).center(), width);
    const Rect shown = ui::card_box(row.column(0, count, 0).center(), width);
    const ui::Color tint = claim.result == ClaimResult::Proved ? ui::kSuccess : ui::kCardRed;
    if (claim.shown)
      ui::glow(shown.centered(width * 1.2F, width * 1.5F), ui::faded(tint, 0.7F * suspense_.shown()));
    ui::draw_card(box, pyramid().cards.back());
    ui::report_image(box, text::pyramid_picture(claim.card + 1, text::card_name(pyramid().cards.back())));
    if (!claim.shown) return stage;
    if (!is_settled()) {
      // It turns large, under the faces, then takes its place beside the pyramid's card.
      ui::draw_empty_place(shown);
      suspense_.draw(
          ui::card_box(stage.center(), std::floor(std::min(stage.h * 0.9F / ui::kCardShape, 210.F))),
          *claim.shown);
      return stage;
    }
    ui::draw_card(shown, *claim.shown);
    ui::report_image(shown, text::card_of(name(claim.claimant), text::card_name(*claim.shown)));
    return stage;
  }

  void draw_terms(Rect box, const sec::Claim& claim) const {
    const int due = challenged_stake(view());
    ui::text(box,
             text::challenge_terms(amount_for(claim.target, due), name(claim.target),
                                   amount_for(claim.claimant, due), name(claim.claimant)),
             {.size = text_size(16), .color = ui::kMuted});
  }

  void draw_accusation(Rect body, const sec::Claim& claim) {
    const Rect actions = cut_finale_actions(body, stacked(2));
    Rect words = draw_faces(body, claim, 0.42F);
    ui::heading(words.cut_top(words.h * 0.32F), text::claim_is(name(claim.claimant), rank()),
                {.size = text_size(28), .title = true}, 2);
    const std::string absence = absence_words(link_);
    ui::text(words.cut_top(words.h * 0.42F),
             absence.empty() ? text::do_you_believe(name(claim.target)) : absence,
             {.size = text_size(24), .color = ui::kGold});
    draw_terms(words, claim);
    if (!table().may_move || link_.is_sending())
      return draw_awaited(actions, link_, absence.empty() ? text::is_thinking(name(claim.target)) : "");
    const std::string cost = text::amount_for(amount_for(claim.target, stake(view())), name(claim.target));
    if (ui::button(actions.row(0, 2, kGap), text::believe(), {.look = ui::Look::Gold, .detail = cost}))
      send({sec::Action::Kind::Accept});
    if (ui::button(actions.row(1, 2, kGap), text::call_bluff(), {.look = ui::Look::Danger, .size = 19}))
      send({sec::Action::Kind::Challenge});
  }

  void draw_challenge(Rect body, const sec::Claim& claim) {
    const bool may_show = table().may_move && !link_.is_sending();
    const bool is_held_up = table().awaited != kNoChair;
    const Rect hand =
        cut_actions(body, ui::is_compact() && !ui::is_television() ? 104 : 130).at_most(420, 1e4);
    Rect words = draw_faces(body, claim, 0.46F);
    ui::heading(words.cut_top(words.h * 0.5F), text::cries_bluff(name(claim.target)),
                {.size = text_size(28), .color = ui::kError, .title = true}, 2);
    const std::string absence = absence_words(link_);
    ui::text(words,
             absence.empty() ? (may_show ? text::show_which : text::looks_for)(name(claim.claimant), rank())
                             : absence,
             {.size = text_size(22), .color = ui::kGold});
    if (is_held_up) return draw_awaited(hand, link_, "");
    for (int place = 0; place < sec::kHandSize; ++place) {
      const Rect box = place_in_hand(hand, place);
      const ui::Touch touch =
          may_show ? ui::control({.box = box, .label = text::show_card(place + 1), .primary = true})
                   : ui::Touch{};
      const ui::ScopedTransform transformed(ui::press_transform(box, touch));
      ui::draw_card_back(box);
      if (may_show) ui::outline(box.inset(-1, -1), ui::kGold, box.w * 0.1F);
      if (touch.tapped) send(sec::Action::show(place));
    }
  }

  void draw_replacement(Rect box, const sec::Claim& claim) const {
    const Card card = *pyramid().replacement;
    ui::report_image(box, text::replacement_is(name(claim.claimant), claim.place + 1, text::card_name(card)));
    ui::fill(box, ui::kHollow, 12);
    box = box.inset(8, 4);
    const Rect hand = box.cut_right(std::min(box.w * 0.6F, box.h * 3.1F), kGap);
    ui::label(box, text::replacement_of(name(claim.claimant)),
              {.size = text_size(15), .align = ui::Align::Left});
    for (int place = 0; place < sec::kHandSize; ++place)
      place == claim.place ? ui::draw_card(place_in_hand(hand, place), card)
                           : ui::draw_card_back(place_in_hand(hand, place));
  }

  void draw_result(Rect stage, const sec::Claim& claim) const {
    Rect words = draw_faces(stage, claim, ui::is_television() ? 0.31F : 0.36F);
    if (!is_settled()) return;
    const float shown = ui::ease_out(ui::progress(changed_at_, 0.35));
    const ui::ScopedTransform transformed(ui::fade_in(shown));
    const float height = words.h;
    const Rect replacement = words.cut_bottom(
        pyramid().replacement ? std::max(46.F, height * (ui::is_television() ? 0.38F : 0.3F)) : 0, 2);
    const ui::Color color = claim.result == ClaimResult::Caught ? ui::kError : ui::kSuccess;
    ui::heading(words.cut_top(std::max(22.F, height * 0.2F)), verdict_of(claim),
                {.size = text_size(28), .color = color, .title = true}, 2);
    draw_drink(words.at_most(words.w, 130), link_, claim.drink);
    if (pyramid().replacement) draw_replacement(replacement, claim);
  }

  // First who claims, if several people play on this phone, then whom they name.
  void draw_choice(Rect body) {
    const std::vector<int> seats = claimant_ ? targets(view(), *claimant_) : own_claimants();
    const int count = static_cast<int>(seats.size());
    const ui::ScopedId scope(claimant_.value_or(-1));
    body = body.at_most(640, 1e4);
    Rect top = ui::is_landscape() ? body.cut_left(body.w * 0.3F, kGap) : Rect{};
    const Rect cancel = (ui::is_landscape() ? top : body).cut_bottom(kTouchSize, kGap);
    const Rect people =
        body.cut_bottom(std::min(people_height(count) + 10, ui::is_landscape() ? body.h : body.h - 60));
    if (!ui::is_landscape()) top = body;
    top = top.at_most(top.w, 260);
    const Rect words = top.cut_bottom(std::min(top.h, 70.F));
    if (top.h > 50)
      ui::draw_card(ui::card_box(top.center(), std::floor((top.h - 8) / ui::kCardShape)),
                    pyramid().cards.back());
    ui::heading(words, claimant_ ? text::who_is_named(name(*claimant_)) : text::who_claims(rank()),
                {.size = 26, .title = true}, 2);
    const std::optional<int> seat = pick_person(people, link_, seats, claimant_ ? stake(view()) : 0);
    if (seat && claimant_) return send(sec::Action::claim(*claimant_, *seat));
    if (!ui::button(cancel, text::cancel()) && !seat && count > 0) return;
    claimant_ = seat;
    is_choosing_claimant_ = false;
    ui::guard_against_double_tap();
  }

  void draw_claim_button(Rect box) {
    const std::vector<int> seats = own_claimants();
    if (seats.empty()) {
      const int own = own_seat(link_);
      const auto refusal =
          own == kNoSeat ? std::nullopt : check(view(), sec::Action::claim(own, seat_after(view(), own)));
      const char* why = refusal == sec::Refusal::CaughtBluffing   ? text::claims_no_more()
                        : refusal == sec::Refusal::AlreadyClaimed ? text::has_claimed()
                                                                  : "";
      return ui::text(box, why, {.size = 15, .color = ui::kMuted});
    }
    const bool waits =
        table().has_lobby && pyramid().replacement && !ui::reached(changed_at_ + kReplacementSeconds);
    if (waits || !ui::button(box, text::i_hold(rank()),
                             {.look = table().leads() ? ui::Look::Plain : ui::Look::Gold, .size = 19}))
      return;
    is_choosing_claimant_ = seats != std::vector{own_seat(link_)};
    claimant_ = is_choosing_claimant_ ? std::nullopt : std::optional(seats.front());
    ui::guard_against_double_tap();
  }

  void draw_flip(Rect box, bool is_first) {
    if (!may_ask(link_, {sec::Action::Kind::Flip}) || link_.is_sending())
      return draw_awaited(box, link_, text::leader_flips(name_at(table(), table().leader), is_first));
    const double wait = is_first ? kMemorisingSeconds
                                 : (claimants(view()).empty() ? 0 : kClaimSeconds) +
                                       (pyramid().replacement ? kReplacementSeconds : 0);
    if (table().has_lobby && !ui::reached(changed_at_ + wait)) {
      ui::progress_bar(box.cut_bottom(4).at_most(200, 4), ui::progress(changed_at_, wait), ui::kGold);
      return ui::text(box, text::flip_waits(is_first), {.size = 16, .color = ui::kMuted});
    }
    const char* words = is_first                                     ? text::flip_first()
                        : pyramid().cards.size() < sec::kPyramidSize ? text::flip_next()
                        : has_road(view().options.finale)            ? text::flip_to_road()
                                                                     : text::flip_to_end();
    if (ui::button(box, words, {.look = ui::Look::Gold, .size = 19})) send({sec::Action::Kind::Flip});
  }

  void draw_next_moves(Rect actions) {
    if (ui::is_television()) return draw_flip(actions, false);
    if (!link_.is_sending()) draw_claim_button(actions.row(0, 2, kGap));
    draw_flip(actions.row(1, 2, kGap), false);
  }

  App& app_;
  sec::Link& link_;
  Lesson lesson_;
  Suspense suspense_;
  double changed_at_ = ui::now();
  // A claim that is being put together on this phone.
  bool is_choosing_claimant_ = false;
  std::optional<int> claimant_;
};

}  // namespace

std::unique_ptr<FinaleScene> pyramid_scene(App& app, sec::Link& link) {
  return std::make_unique<PyramidScene>(app, link);
}

}  // namespace cartes::screens
