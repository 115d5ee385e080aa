#include "app/recap.h"
#include "games/mise_a_sec/more/screens.h"
#include "games/mise_a_sec/text/voice.h"
#include "games/mise_a_sec/text/words.h"

namespace cartes::screens {
namespace {

class SecRecap : public Recap {
 public:
  SecRecap(App& owner, SessionPtr session) : Recap(owner, std::move(session)), link_(session_) {}

 private:
  const sec::View& view() const { return link_.view(); }

  RecapRow row_for(int rank, const std::string& emoji, const std::string& name, int amount) const {
    return {rank,
            emoji,
            name,
            amount,
            text::stake_words(amount, view().options.sober),
            text::stake_unit(amount, view().options.sober)};
  }

  Ranking of_game() const override {
    const std::vector<Player>& players = link_.players();
    Ranking result;
    std::vector<RecapRow> dared;
    for (const auto [seat, rank] : ranking(view())) {
      RecapRow row = row_for(rank, players[seat].emoji, players[seat].name, view().seats[seat].score);
      if (on_water_break(view(), seat)) {
        row.note = players[seat].abstains    ? text::abstains_tag()
                   : players[seat].is_absent ? text::was_absent_tag()
                                             : text::on_break_tag();
      }
      if (view().seats[seat].has_left) row.note = text::has_gone_tag();
      if (const int flair = view().seats[seat].flair; flair > 0 && flair == best_flair()) {
        const std::string crown = text::best_flair_tag(flair);
        row.note = row.note.empty() ? crown : text::joined({crown, row.note}, text::kTagSeparator);
      }
      if (const auto dare = view().seats[seat].dare) {
        row.note = text::dare_is(text::dare(*dare, view().options.dares));
        dared.emplace_back(row).rank = 1;
      }
      result.rows.push_back(row);
    }
    for (const sec::Moment& moment : best_moments(view()))
      result.story.push_back({text::moment_words(moment, players), moment.cards});
    if (!dared.empty()) {
      result.headline = text::dare_for(leaders(dared));
    } else if (result.rows.front().amount == 0) {
      result.headline = text::nobody_drank();
    } else {
      result.headline = text::is_dry(leaders(result.rows), count_leaders(result.rows));
    }
    return result;
  }

  int best_flair() const { return std::ranges::max(view().seats, {}, &sec::Seat::flair).flair; }

  std::vector<Tab> tabs() const override {
    std::vector<Tab> all = Recap::tabs();
    if (best_flair() > 0)
      all.insert(all.begin() + 1, {text::flair_tab(), all.front().title, [this] { return of_flair(); }});
    return all;
  }

  Ranking of_flair() const {
    Ranking result;
    for (const auto [seat, rank] : ranking(view(), &sec::Seat::flair)) {
      const Player& player = link_.players()[seat];
      const int flair = view().seats[seat].flair;
      result.rows.push_back(
          {rank, player.emoji, player.name, flair, text::flair_amount(flair), text::flair_unit()});
    }
    result.headline = text::best_flair(leaders(result.rows));
    return result;
  }

  Ranking of_evening() const override {
    Ranking result{.headline = text::games_tonight(table().games)};
    for (const auto& [person, rank] : table().standings) {
      const bool sober = view().options.sober;
      const auto [shown, other] = sober ? std::pair(person.totals.points, person.totals.sips)
                                        : std::pair(person.totals.sips, person.totals.points);
      RecapRow& row = result.rows.emplace_back(row_for(rank, person.emoji, person.name, shown));
      std::vector<std::string> extras;
      if (other > 0) extras.push_back(text::stake_words(other, !sober));
      if (person.totals.elsewhere > 0 && !sober)
        extras.push_back(text::sips_elsewhere(person.totals.elsewhere));
      if (!extras.empty()) row.note = text::also_tonight(text::listed(extras));
    }
    return result;
  }

  bool has_changed() override {
    const sec::View before = view();
    while (link_.receive()) {
    }
    return view().phase == sec::Phase::Over && view().seats != before.seats;
  }

  void draw_extras(ui::List& list) override {
    if (view().options.sober && ui::button(list.next(48), text::see_dare(), {.size = 16}))
      app.replace(more::dares_page(app, session_));
    const sec::Action redo{sec::Action::Kind::Redo};
    if (check(view(), redo) || !may_ask(link_, redo)) return;
    if (!ui::button(list.next(48),
                    text::recap_redo(text::isolated(link_.players()[subject_of(view(), redo)].name)),
                    {.size = 16}))
      return;
    link_.send(redo);
    // If the move is answered later, the session opens the table itself.
    if (table().is_playing) app.open_from_home(sec_play(app, session_, true));
  }

  void replay() override {
    if (!sec::replay_loses_carte_blanche(table())) return deal_again();
    const Callback unlock = [this] {
      session_->set_rules(sec::with_carte_blanche(table().rules));
      deal_again();
    };
    app.open(dialog(app, {.title = text::video_again_title(),
                          .body = text::video_again_body(),
                          .accept = text::video_again(),
                          .on_accept = [this, unlock] { app.open(more::video_sheet(app, unlock)); },
                          .decline = text::video_skip(),
                          .on_decline = [this] { deal_again(); }}));
  }

  sec::Link link_;
};

}  // namespace

ScreenPtr more::recap_page(App& app, SessionPtr session) {
  // The page may have closed before the last card was seen.
  if (session->table().is_end_unseen) return sec_play(app, std::move(session), true);
  return std::make_unique<SecRecap>(app, std::move(session));
}

}  // namespace cartes::screens
