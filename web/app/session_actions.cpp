#include "app/session_actions.h"

namespace cartes::screens {

void settle_names(App& app, const SessionPtr& session, const Callback& then) {
  const std::optional<Renaming> renaming = session->open_renaming();
  if (!renaming) return then();
  const auto answer = [&](bool same_person) {
    return [&app, session, then, same_person] {
      session->answer_renaming(same_person);
      settle_names(app, session, then);
    };
  };
  const TableView& table = session->table();
  const std::string name = text::isolated(renaming->name);
  const std::string before = text::isolated(renaming->before.typed);
  const std::string total = app.game(table.traits().id).total_words(table.rules, renaming->before.totals);
  app.open(dialog(app, {.title = text::renaming_title(),
                        .body = total.empty() ? text::renaming_body(name, before)
                                              : text::renaming_body_with_total(name, before, total),
                        .accept = text::same_person(),
                        .on_accept = answer(true),
                        .decline = text::someone_else(),
                        .on_decline = answer(false)}));
}

void open_new_table(App& app, const SessionPtr& session) {
  app.open_from_home(app.game(session->table().traits().id).table(app, session, false));
}

// If the deal is answered later, the session opens the table itself.
void deal_next(App& app, const SessionPtr& session) {
  const int last = session->table().deal;
  session->deal();
  if (session->table().deal != last) open_new_table(app, session);
}

void resume_game(App& app, GameId game) { app.open_from_home(app.game(game).resume(app)); }

void start_game(App& app, const SessionPtr& session, const Callback& start) {
  const Callback seat = [&app, session, start] { settle_names(app, session, start); };
  if (!session->table().unfinished_match_timed) return seat();
  app.open(dialog(app, {.title = text::replace_game_title(),
                        .body = text::replace_game_body(),
                        .accept = text::new_game(),
                        .on_accept = seat,
                        .decline = text::resume_game(),
                        .on_decline = [&app, game = session->table().traits().id] { resume_game(app, game); },
                        .destroys = true}));
}

std::string place_at(const TableView& table) {
  return std::string(table.can_reopen ? table.traits().id : "");
}

std::string name_at(const TableView& table, ChairId chair) {
  const Chair* found = table.find_chair(chair);
  return found != nullptr ? text::isolated(found->name) : "";
}

bool offer_seat(Session& session, Rect box) {
  const Chair* seat = session.table().seat_on_offer();
  if (seat == nullptr) return false;
  if (ui::button(box, text::take_seat_of(text::isolated(seat->name)),
                 {.look = ui::Look::Gold, .detail = text::take_seat_note(), .size = 16}))
    session.take_seat(seat->chair);
  return true;
}

bool offer_to_stop_waiting(Session& session, Rect box) {
  const TableView& table = session.table();
  if (!table.may_stop_waiting()) return false;
  if (ui::button(box, text::go_on_without(), {.detail = text::turn_of_absent(name_at(table, table.awaited))}))
    session.stop_waiting(table.awaited);
  return true;
}

bool draw_next_game(Session& session, Rect box, std::string_view deal_words) {
  const TableView& table = session.table();
  if (table.is_behind) {
    if (ui::main_button(box, text::join_next_game())) session.catch_up();
    return false;
  }
  if (table.may_deal() && table.can_deal()) return ui::main_button(box, deal_words);
  if (offer_seat(session, box) || offer_to_stop_waiting(session, box)) return false;
  const std::string leader = name_at(table, table.leader);
  const std::string words = table.awaited != kNoChair ? text::turn_of_absent(leader)
                            : table.can_deal()        ? text::waiting_for(leader, !table.seats.empty())
                            : table.leads()           ? text::needs_players()
                                                      : text::waiting_for_players();
  ui::text(box, words, {.color = ui::kGold});
  return false;
}

std::string_view presence_sign(Presence presence) {
  return presence == Presence::Away ? "📵" : presence == Presence::StandIn ? "🤖" : "";
}

std::string_view sign_or_face(Presence presence, std::string_view face) {
  const std::string_view sign = presence_sign(presence);
  return sign.empty() ? face : sign;
}

std::string with_presence(const std::string& label, Presence presence) {
  if (presence_sign(presence).empty()) return label;
  return text::name_and_detail(label, presence == Presence::Away ? text::tag_away() : text::tag_stand_in());
}

}  // namespace cartes::screens
