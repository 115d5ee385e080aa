#include "games/rami/table/board.h"

#include "cards/lists.h"
#include "games/rami/meld_art.h"
#include "games/rami/text/words.h"
#include "rami/assist/lay_all.h"
#include "ui/cached_draw.h"
#include "ui/hash.h"

namespace cartes::screens {
namespace {

using rami::ActionKind;

void highlight(Rect box, ui::Color color) {
  ui::fill(box.inset(-4, -4), ui::faded(color, 0.3F), 9);
  ui::outline(box.inset(-4, -4), color, 9, 2.5F);
}

}  // namespace

void Board::show(rami::View view, Rect source, Rect sink) {
  const bool is_same_turn = view.seat == view_.seat && view.turn == view_.turn;
  const bool is_only_reordered = is_same_turn && view.phase == view_.phase && view.table == view_.table &&
                                 rami::without(view.hand, view_.hand) == Cards();
  if (!is_only_reordered) {
    ++changes_;
    hint_.reset();
    hinted_.clear();
  }
  if (view.seat != view_.seat) hand_.update({});
  if (!is_same_turn) {
    queued_.clear();
    batch_ = {};
  }
  if (view.table != view_.table && !view.history.empty()) meld_to_reveal_ = view.history.back().meld;
  hand_.update(view.hand, is_sending_ ? Selection::Ids() : std::exchange(playing_, {}));
  if (!is_same_turn || view.drawn != view_.drawn)
    drawn_ = hand_.find(view.drawn ? Cards{*view.drawn} : Cards{});
  view_ = std::move(view);
  select(selection_.ids());
  refresh_cache();
  refresh_groups();
  motion_.expect_change(source, sink);
  warning_.clear();
}

void Board::refresh_cache() {
  recent_moves_ = recent_moves_of(view_);
  card_names_.clear();
  meld_names_.clear();
  joker_roles_.clear();
  meld_offsets_.clear();
  for (const Card card : view_.hand) card_names_.push_back(text::card_name(card));
  table_hash_ = 0;
  for (const Cards& meld : view_.table) {
    const auto [owner, new_cards] = recent_moves_.melds[meld_names_.size()];
    meld_names_.push_back(text::meld_in_full(meld));
    table_hash_ = ui::hash_of(meld_names_.back(), {static_cast<float>(owner), static_cast<float>(new_cards)},
                              table_hash_);
    for (int index = 0; index < std::ssize(meld); ++index) joker_roles_.push_back(joker_role(meld, index));
  }
}

void Board::set_assist(Assist assist) {
  if (std::exchange(assist_, assist) != assist) refresh_groups();
}

void Board::refresh_groups() {
  groups_.clear();
  if (!view_.hand.empty())
    groups_ =
        assist_ == Assist::None ? std::vector<rami::Group>{{.cards = view_.hand}} : groups_in_order(view_);
  const bool is_quick = assist_ == Assist::Quick;
  const bool has_drawn = view_.seat == view_.player && view_.phase == rami::Phase::Play;
  ready_ = is_quick && has_drawn ? rami::lay_all(view_, groups_) : rami::Actions();
  gauge_ = text::opening_gauge_words(view_, is_quick ? &groups_ : nullptr);
  card_hints_.clear();
  for (const rami::Group& group : groups_) {
    card_hints_.insert(
        card_hints_.end(), group.cards.size(),
        group.kind == rami::GroupKind::Meld ? text::in_group(text::meld_name(group.cards)) : "");
  }
}

void Board::show_hint(const rami::Action& move, HintStyle cards) {
  hint_ = move;
  hint_style_ = cards;
  is_hint_lit_ = true;
  hinted_ = hand_.find(cards_played(view_, move), selection_.ids());
  if (cards == HintStyle::Pick) {
    select(hinted_);
    warning_.clear();
  }
  if (cards != HintStyle::Outline) hinted_.clear();
  if (is_advised(move.meld)) meld_to_reveal_ = move.meld;
  motion_.expect_change({}, {});
}

bool Board::departs_from_advice() const {
  return !warning_.empty() || (hint_ && !rami::without(cards_played(view_, *hint_), selection_.cards()));
}

void Board::warn(std::string words) {
  ui::announce(words);
  warning_ = std::move(words);
}

// CardMotion's indices follow this order: the hand, the melds, the discard pile.
std::vector<CardPlacement> Board::placements() const {
  std::vector<CardPlacement> all;
  all.reserve(rami::kCardCount);
  for (int index = 0; index < std::ssize(view_.hand); ++index) all.push_back(place_in_hand(index));
  for (int meld = 0; meld < std::ssize(view_.table); ++meld) {
    const Cards& cards = view_.table[meld];
    const Rect box = meld_boxes_[meld];
    const std::vector<float>& offsets = meld_offsets_[meld];
    for (std::size_t index = 0; index < cards.size(); ++index) {
      const float shown =
          index + 1 < cards.size() ? (offsets[index + 1] - offsets[index]) / grid_.card_width : 1;
      all.push_back({cards[index],
                     meld,
                     {box.x + offsets[index], box.y, grid_.card_width, box.h},
                     joker_roles_[all.size() - view_.hand.size()],
                     0,
                     {shown, 1}});
    }
  }
  for (const Card card : view_.discard) all.push_back({card, kDiscardZone, layout_.discard});
  return all;
}

void Board::paint_meld(int meld, int first_card) const {
  const Rect box = meld_boxes_[meld];
  const rami::MeldChanges& recent_moves = recent_moves_.melds[meld];
  for (int place = 0; place < std::ssize(view_.table[meld]); ++place) {
    motion_.draw(first_card + place);
    if ((recent_moves.new_cards >> place & 1) != 0 && motion_.has_landed(first_card + place))
      mark_as_new(motion_.where(first_card + place));
  }
  if (has_index(players_, recent_moves.owner)) {
    const float side = std::max(17.F, grid_.card_width * 0.4F);
    const Rect badge{box.x - 3, box.bottom() - side + 4, side, side};
    ui::disc(badge.center(), side / 2 + 1, ui::kFelt.bottom);
    ui::emoji(badge, players_[recent_moves.owner].emoji);
  }
}

void Board::meld_control(int meld) {
  const ui::ScopedId scope(meld);
  const Rect box = meld_boxes_[meld];
  const bool fits = selection_.fits(meld);
  const bool advised = is_advised(meld);
  if (fits || advised) highlight(box, advised ? ui::kGold : ui::kSuccess);
  const char* state = advised ? text::advised_meld() : fits ? text::meld_fits() : "";
  const bool usable = enabled_ && is_my_turn() && !selection_.cards().empty();
  if (ui::control({.box = box,
                   .label = meld_names_[meld],
                   .key = "meld",
                   .hint = state,
                   .enabled = usable,
                   .in_row = true})
          .tapped)
    pending_move_ = [this, meld] { choose(rami::ways_onto(view_, meld, selection_.cards())); };
}

bool Board::is_advised(int meld) const {
  return (hint_is(ActionKind::Extend) || hint_is(ActionKind::Swap)) && hint_->meld == meld;
}

// Scrolls to a meld that the selection fits: the advised one, or else the first. With no selection, scrolls
// to the advised meld.
void Board::reveal_highlighted_meld() {
  for (int meld = static_cast<int>(view_.table.size()) - 1; meld >= 0; --meld) {
    if (!selection_.fits(meld) && !(is_advised(meld) && selection_.cards().empty())) continue;
    meld_to_reveal_ = meld;
    if (is_advised(meld)) return;
  }
}

// The list's HTML element gets its new height only after this frame, so the scroll is retried for a moment.
void Board::reveal_meld(const ui::List& list) {
  if (!has_index(meld_boxes_, meld_to_reveal_)) return;
  list.reveal(meld_boxes_[meld_to_reveal_].inset(0, -5));
  ui::wake_in(0);
  if (ui::reached(std::max(motion_.settles_at(), resized_at_ + 0.2))) meld_to_reveal_ = -1;
}

void Board::place_melds(Rect content) {
  const int count = static_cast<int>(view_.table.size());
  for (int meld = static_cast<int>(meld_offsets_.size()); meld < count; ++meld)
    meld_offsets_.push_back(offsets_in_cell(view_.table[meld], recent_moves_.melds[meld].new_cards, grid_));
  if (!meld_boxes_.empty() && count > std::ssize(meld_boxes_)) meld_to_reveal_ = count - 1;
  meld_boxes_.clear();
  for (int meld = 0; meld < count; ++meld) {
    Rect& box = meld_boxes_.emplace_back(grid_.box(meld).moved(content.x, content.y));
    const float width = meld_offsets_[meld].back() + grid_.card_width;
    if (grid_.columns == 1) box.x += (box.w - width) / 2;
    box.w = width;
  }
}

void Board::draw_melds() {
  const Rect table = layout_.melds;
  const int count = static_cast<int>(view_.table.size());
  if (const MeldGrid grid = grid_for(count, table, layout_.largest_meld_card);
      std::exchange(grid_, grid) != grid)
    meld_offsets_.clear();
  if (are_melds_hidden_) {
    place_melds(table);
    motion_.place(placements());
    return;
  }
  if (selection_.makes_new_meld()) ui::outline(table, ui::faded(ui::kSuccess, 0.7F), ui::kRadius);
  ui::List list(table, text::table_label());
  const Rect content = list.next(count == 0 ? 0 : grid_.height);
  place_melds(content);
  reveal_meld(list);
  motion_.place(placements());
  for (int meld = 0; meld < count; ++meld) meld_control(meld);
  if (const ui::CachedDraw cached(table_hash_, content, {grid_.card_width, grid_.cell.x});
      cached.must_paint()) {
    int animated = static_cast<int>(view_.hand.size());
    for (int meld = 0; meld < count; ++meld) {
      paint_meld(meld, animated);
      animated += static_cast<int>(view_.table[meld].size());
    }
  }

  Rect free = table;
  free.cut_top(content.bottom() - table.y);
  if (free.h < kTouchSize) return;
  if (!enabled_ || !selection_.makes_new_meld()) {
    if (view_.table.empty())
      ui::text(free.inset(12, 0), empty_table_text_(), {.size = 15, .color = ui::kMuted});
    return;
  }
  ui::label(free, text::tap_to_lay(), {.size = 15, .color = ui::kSuccess});
  if (ui::control({.box = free, .label = text::new_meld()}).tapped) {
    pending_move_ = [this] { choose(rami::ways_to_meld(view_, selection_.cards())); };
  }
}

void Board::draw_stock() {
  const Rect box = layout_.stock;
  const bool open = enabled_ && is_my_turn() && view_.phase == rami::Phase::Draw;
  if (open && !hint_is(ActionKind::Take) && !check(view_, {ActionKind::Draw}))
    highlight(box, hint_is(ActionKind::Draw) ? ui::kGold : ui::kSuccess);
  if (view_.stock > 0) {
    for (int depth = std::min(3, view_.stock / 15); depth >= 0; --depth)
      ui::draw_card_back(box.moved(-depth, depth * 1.2F));
  } else {
    ui::draw_empty_place(box);
  }
  const float tag = std::max(17.F, box.w * 0.24F);
  ui::pill(Rect::around({box.center().x, box.bottom() - tag * 0.65F}, tag * 1.8F, tag),
           text::number(view_.stock), ui::faded(ui::kBlack, 0.75F), ui::kText, std::floor(tag * 0.72F));
  const std::string name = text::stock_has(view_.stock);
  const ui::Touch touch =
      ui::control({.box = box, .label = name, .key = "stock", .enabled = open, .draggable = true});
  if (touch.dragged) dragged_stock_ = box.moved(touch.travel.x, touch.travel.y);
  if (touch.tapped || (touch.dropped && layout_.hand.inset(-20, -40).contains(touch.position))) {
    pending_move_ = [this] { attempt({ActionKind::Draw}); };
  }
}

void Board::draw_discard(int first_card) {
  const Rect box = layout_.discard;
  const int count = static_cast<int>(view_.discard.size());
  const bool mine = enabled_ && is_my_turn();
  const bool takes = mine && view_.phase == rami::Phase::Draw && count > 0;
  const bool receives = mine && view_.phase == rami::Phase::Play && !selection_.cards().empty();
  const bool advised = hint_is(ActionKind::Take) || hint_is(ActionKind::Discard);
  if (advised || (takes && !hint_is(ActionKind::Draw) && !check(view_, {ActionKind::Take})) ||
      (receives && selection_.cards().size() == 1))
    highlight(box, advised ? ui::kGold : ui::kSuccess);
  ui::draw_empty_place(box);
  const std::string name =
      count > 0 ? text::discard_shows(text::card_name(view_.discard.back())) : text::discard_is_empty();
  const ui::Touch touch = ui::control({.box = box,
                                       .label = name,
                                       .key = "discard",
                                       .enabled = takes || receives,
                                       .draggable = takes,
                                       .shortcut = 'D'});
  if (touch.dragged) motion_.drag(first_card + count - 1, box.moved(touch.travel.x, touch.travel.y));
  for (int index = std::max(0, count - 2); index < count; ++index) motion_.draw(first_card + index);
  if (takes && (touch.tapped || (touch.dropped && layout_.hand.inset(-20, -40).contains(touch.position)))) {
    pending_move_ = [this] { attempt({ActionKind::Take}); };
  } else if (touch.tapped) {
    pending_move_ = [this] {
      // One tap picked a whole group, but only the card that was tapped can be meant.
      if (anchor_ != 0) select({anchor_});
      discard(selection_.cards());
    };
  }
}

void Board::draw(const TableLayout& layout, bool enabled) {
  if (layout.melds != layout_.melds) {
    resized_at_ = ui::now();
    reveal_highlighted_meld();
  }
  layout_ = layout;
  enabled_ = enabled;
  play_queued();
  is_hint_lit_ = hint_style_ == HintStyle::None || !departs_from_advice();
  slots_ = lay_out_hand(layout, groups_);
  open_gap();
  drag_.reset();
  dragged_stock_.reset();
  draw_melds();
  draw_stock();
  int laid = 0;
  for (const Cards& meld : view_.table) laid += static_cast<int>(meld.size());
  draw_discard(static_cast<int>(view_.hand.size()) + laid);
  draw_hand();
  if (pending_move_) std::exchange(pending_move_, {})();
}

void Board::draw_status(Rect box, const std::string& idle) const {
  const bool good = warning_.empty() && !selection_.ways().actions.empty();
  const std::string& words = !warning_.empty()                   ? warning_
                             : !selection_.description().empty() ? selection_.description()
                                                                 : idle;
  const ui::TextStyle style{.size = gauge_.empty() ? 15.F : 14.F,
                            .color = !warning_.empty() ? ui::kError
                                     : good            ? ui::kSuccess
                                                       : ui::kText};
  // Words that need two lines take the gauge's place.
  if (!gauge_.empty() && ui::text_width(words, style) + (good ? 22 : 0) <= box.w) {
    const Rect line = words.empty() ? box : box.cut_bottom(box.h / 2);
    ui::label(line, gauge_, {.size = 14, .color = ui::kGold});
    ui::report({.role = ui::Role::Text, .box = line, .label = gauge_, .key = "gauge"});
  }
  if (good) {
    box = box.at_most(ui::text_width(words, style) + 22, box.h);
    ui::draw_icon(ui::Icon::Check, box.cut_left(16, 4).centered(15, 15), ui::kSuccess);
  }
  ui::label(box, words, style);
  if (!words.empty()) ui::report({.role = ui::Role::Text, .box = box, .label = words, .key = "status"});
}

void Board::draw_flights() const {
  motion_.draw_flights();
  if (dragged_stock_) ui::draw_card_back(*dragged_stock_);
}

}  // namespace cartes::screens
