// « Carnet »: the wins, the head-to-heads and the matches of a family table.
#include "app/ranking.h"
#include "app/room/family/screens.h"
#include "platform/services.h"

namespace cartes::screens::rooms {
namespace {

using room::Book;

// The shared picture has the duels of the first few players only.
constexpr int kMostSharedDuels = 6;

std::vector<const Book::Tally*> by_wins(const Book& book) {
  std::vector<const Book::Tally*> players;
  for (const Book::Tally& player : book.players) {
    const auto place = std::ranges::find_if(players, [&](const Book::Tally* other) {
      return std::pair(-other->wins, other->id) > std::pair(-player.wins, player.id);
    });
    players.insert(place, &player);
  }
  return players;
}

// Whoever leads it comes first.
struct HeadToHead {
  std::string name;
  std::string rival;
  int ahead = 0;
  int behind = 0;
  int level = 0;

  std::string in_words() const { return text::duel_line(name, ahead, behind, rival, level); }
};

std::vector<HeadToHead> duels_of(const Book& book) {
  std::vector<HeadToHead> duels;
  const std::vector<const Book::Tally*> players = by_wins(book);
  for (std::size_t second = 1; second < players.size(); ++second) {
    for (const Book::Tally* one : std::span(players).first(second)) {
      const Book::Tally* other = players[second];
      if (one->against(other->id).ahead < other->against(one->id).ahead) std::swap(one, other);
      const Book::Duel duel = one->against(other->id);
      if (duel.ahead + duel.level > 0)
        duels.push_back({text::isolated(one->name), text::isolated(other->name), duel.ahead,
                         other->against(one->id).ahead, duel.level});
    }
  }
  return duels;
}

void draw_duel(Rect row, const HeadToHead& duel) {
  ui::report({.role = ui::Role::Text, .box = row, .label = duel.in_words()});
  ui::fill(row, ui::kPanel, ui::kRadius);
  row = row.inset(12, 4);
  const float side = (row.w - 92) / 2;
  ui::label(row.cut_left(side), duel.name, {.size = 15, .align = ui::Align::Left});
  ui::label(row.cut_right(side), duel.rival, {.size = 15, .align = ui::Align::Right});
  if (duel.level > 0)
    ui::label(row.cut_bottom(16), text::duel_ties(duel.level), {.size = 12, .color = ui::kMuted});
  ui::label(row, text::duel_score(duel.ahead, duel.behind), {.size = 21, .color = ui::kGold, .title = true});
}

Ranking ranking_of(const Book& book) {
  Ranking ranking{.headline = text::matches_played(book.match_count)};
  for (const Book::Tally* player : by_wins(book)) {
    const int rank = 1 + static_cast<int>(std::ranges::count_if(book.players, [&](const Book::Tally& other) {
                       return other.wins > player->wins;
                     }));
    ranking.rows.push_back({rank, player->emoji, player->name, player->wins, text::book_wins(player->wins),
                            text::book_wins_unit(player->wins),
                            text::book_record(player->matches, static_cast<int>(std::min<std::int64_t>(
                                                                   player->points, INT32_MAX)))});
  }
  return ranking;
}

class BookPage : public Screen {
 public:
  BookPage(App& owner, RoomSessionPtr room) : Screen(owner, {.is_side_page = true}), room_(std::move(room)) {}

  void draw() override {
    Rect body = begin_page(app, text::book_title());
    if (book().match_count == 0)
      return ui::text(body.inset(12, 0).at_most(body.w, 200), text::book_is_empty());
    if (std::exchange(counted_, book().match_count) != book().match_count) read_book();
    const Rect action = cut_actions(body, kButtonHeight);
    const std::array<std::string_view, 2> tabs{text::book_standings(), text::book_matches()};
    tab_ = ui::segmented_control(body.cut_top(kTouchSize, kGap), tabs, tab_).value_or(tab_);
    {
      const ui::ScopedId scope(tab_);
      ui::List list(body, tabs.at(tab_));
      tab_ == 0 ? draw_standings(list) : draw_matches(list);
    }
    if (ui::main_button(action, text::share())) share();
    offer_download(app);
  }

 private:
  struct MatchWords {
    std::string when;
    std::string rules;
    std::string totals;
  };

  const Book& book() const { return room_->book(); }

  void read_book() {
    ranking_ = ranking_of(book());
    duels_ = duels_of(book());
    matches_.clear();
    for (const Book::Entry& match : book().matches) {
      std::vector<Book::Row> rows;
      for (const Book::Row& row : match.rows)
        rows.insert(std::ranges::upper_bound(rows, row.total, {}, &Book::Row::total), row);
      std::vector<std::string> totals;
      totals.reserve(rows.size());
      for (const Book::Row& row : rows)
        totals.push_back(
            text::book_row(row.has_won, text::isolated(book().find_player(row.player)->name), row.total));
      matches_.insert(matches_.begin(),
                      {platform::device::date(match.ended_at),
                       text::book_rules(app.game(room_->game()).rules_words(match.options), match.rounds),
                       text::joined(totals, "\n")});
    }
  }

  void draw_standings(ui::List& list) const {
    list.paragraph(ranking_.headline, {.size = 21, .title = true});
    draw_ranking_rows(list, ranking_, 1);
    list.section(text::duels_title());
    list.paragraph(text::duels_note(), kNote);
    for (const HeadToHead& duel : duels_) draw_duel(list.next(54, 6), duel);
  }

  void draw_matches(ui::List& list) const {
    for (const MatchWords& match : matches_) {
      const ui::ScopedId scope(static_cast<int>(&match - matches_.data()));
      list.section(match.when);
      list.paragraph(match.rules, kNote);
      list.paragraph(match.totals);
    }
    if (const int folded = book().match_count - static_cast<int>(matches_.size()); folded > 0)
      list.paragraph(text::book_folded(folded), kNote);
  }

  void share() {
    Ranking shared = ranking_;
    for (const HeadToHead& duel : duels_) {
      if (std::ssize(shared.story) < kMostSharedDuels) shared.story.push_back({duel.in_words()});
    }
    share_ranking(app, room_->name(), shared);
  }

  RoomSessionPtr room_;
  int tab_ = 0;
  int counted_ = 0;
  Ranking ranking_;
  std::vector<HeadToHead> duels_;
  std::vector<MatchWords> matches_;
};

}  // namespace

ScreenPtr book_page(App& app, RoomSessionPtr room) {
  return std::make_unique<BookPage>(app, std::move(room));
}

}  // namespace cartes::screens::rooms
