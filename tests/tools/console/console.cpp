#include "console.h"

#include "cards/lists.h"
#include "local/save.h"
#include "table/errors.h"
#include "table/referee.h"
#include "table/update_fields.h"

namespace cartes::console {
namespace {

const std::array kCommands{&kSecCommands, &kRamiCommands};

GameCommands commands_of(const Table& table) {
  const auto found = std::ranges::find(kCommands, table.traits().id, &GameCommands::id);
  return found == kCommands.end() ? GameCommands{} : **found;
}

}  // namespace

std::string Console::run(std::string_view line) {
  const Console before = *this;
  try {
    if (line.size() > kMaxLineBytes) throw Refused{"line_too_long"};
    Reply reply(true);
    dispatch(command_words(line), reply);
    if (std::exchange(has_played_, false)) events_ = std::exchange(new_events_, {});
    return reply.finish();
  } catch (const Refused& refused) {
    *this = before;
    Reply reply(false);
    reply.add("error", refused.reason);
    return reply.finish();
  }
}

void Console::dispatch(const Words& words, Reply& reply) {
  if (words.empty()) throw Refused{"empty_line"};
  if (words[0] == "view") return show_view(words, reply);
  for (const GameCommands* game : kCommands) {
    if (game->query != nullptr && game->query(*this, words, reply)) return;
  }
  const auto runs_it = [&](const GameCommands* game) { return game->run(*this, words, reply); };
  if (std::ranges::none_of(kCommands, runs_it) && !run_common(words, reply) && !run_move(words))
    throw Refused{std::string(error::kUnknownCommand)};
  describe(reply);
}

const LocalTable& Console::last_table() const {
  if (device_.last_played.empty()) throw Refused{std::string(error::kNoGame)};
  return device_.table(device_.last_played);
}

const LocalTable& Console::table_of(std::string_view game) const {
  if (device_.last_played != game) throw Refused{std::string(error::kNoGame)};
  return last_table();
}

Seeds Console::first_seeds(const Arguments& arguments) {
  later_seeds_ = {arguments.seed()};
  return {arguments.seed()};
}

bool Console::run_common(const Words& words, Reply& reply) {
  const std::string_view verb = words[0];
  if (words.size() >= 2 && words[1] == "new" && find_game(verb) != nullptr) {
    const Arguments arguments(words, "players seed");
    const Roster guests = guests_of(arguments, find_game(verb)->traits);
    play(verb, [&](Table& table) { return table.deal_to_guests(guests, first_seeds(arguments)); });
  } else if (verb == "wait") {
    constexpr std::uint64_t kLastSecond = std::uint64_t{1} << 50;
    expect_word_count(words, 2);
    const std::uint64_t seconds = to_unsigned(words[1], "seconds");
    if (seconds > kLastSecond - now_) refuse_bad("seconds");
    now_ += static_cast<Seconds>(seconds);
    device_.refresh(now_);
  } else if (verb == "submit") {
    if (words.size() < 4) refuse_bad("arguments");
    const int seat = to_count(words[1], "seat");
    const Revision seen = to_count(words[2], "revision");
    play(last_table().id, [&](Table& table) { return table.submit(seat, seen, joined(words, 3)); });
  } else if (verb == "tick") {
    expect_word_count(words, 2);
    const Game& game = last_table().game();
    Data view = last_table().update_for(kNoSeat).view;
    if (game.clock_in(view) == nullptr) throw Refused{std::string(error::kNoGame)};
    play(last_table().id, [&](Table& table) { return table.tick(to_count(words[1], "milliseconds")); });
    view = last_table().update_for(kNoSeat).view;
    reply.add("clock_ms", *game.clock_in(view));
  } else if (verb == "next") {
    expect_word_count(words, 1);
    if (last_table().game().length(*last_table().referee()) == MatchLength::OneDeal)
      throw Refused{std::string(error::kNoGame)};
    play(last_table().id, [&](Table& table) { return table.deal_next_round({later_seeds_.next()}); });
  } else if (verb == "replay") {
    play(last_table().id, [&](Table& table) {
      if (const auto prepare = commands_of(table).before_replay) prepare(table);
      return table.replay({later_seeds_.next()});
    });
    expect_word_count(words, 1);
  } else if (verb == "reload") {
    expect_word_count(words, 1);
    save::Loaded loaded = save::read(save::write(device_, 1));
    if (loaded.status != save::Status::Valid) throw Refused{"unreadable_save"};
    device_ = std::move(loaded.device);
  } else if (verb == "new-evening" || verb == "state") {
    expect_word_count(words, 1);
    if (verb == "new-evening") device_.new_evening();
  } else {
    return false;
  }
  return true;
}

// A move of another game than the one started last is refused as no_game.
bool Console::run_move(const Words& words) {
  std::vector<const Game*> games(installed_games().begin(), installed_games().end());
  std::ranges::stable_partition(games,
                                [&](const Game* game) { return game->traits.id == device_.last_played; });
  for (const Game* game : games) {
    const Move move = game->read_move(joined(words, 0));
    if (move.error == error::kUnknownCommand) continue;
    if (!move.error.empty()) throw Refused{std::string(move.error)};
    play(table_of(game->traits.id).id, [&](Table& table) { return table.play(move); });
    return true;
  }
  return false;
}

void Console::show_view(const Words& words, Reply& reply) const {
  expect_word_count(words, 2);
  const Table& table = last_table();
  const int seat = words[1] == "bystander" ? kNoSeat : to_count(words[1], "seat");
  if (seat != kNoSeat && !has_index(table.players(), seat)) throw Refused{std::string(error::kNoSuchSeat)};
  Update update = table.update_for(seat, events_);
  json::update_fields(reply.json(), update, table.game(), true);
}

void Console::describe(Reply& reply) const {
  if (device_.last_played.empty()) return;
  const Table& table = last_table();
  reply.add("game", table.traits().id);
  if (const auto add_state = commands_of(table).describe) {
    add_state(table, reply);
  } else {
    json::derived_field(reply.json(), "view", table.update_for(kNoSeat).view);
    reply.add("to_move", table.referee()->seats_to_move());
  }
  reply.add_each("names", table.players(), &Player::name);
  reply.add("games", table.people().games);
}

}  // namespace cartes::console
