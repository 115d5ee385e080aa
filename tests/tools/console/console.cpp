#include "console.h"

#include "cards/lists.h"
#include "save/save.h"
#include "wire/updates.h"

namespace cartes::console {

std::string Console::run(std::string_view line) {
  const Console before = *this;
  try {
    if (line.size() > kMaxLineBytes) throw Refused{"line_too_long"};
    Reply reply(true);
    dispatch(words_of(line), reply);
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
  if (ask_rami(words, reply)) return;
  if (!run_common(words) && !run_list(words, reply) && !run_sec(words) && !run_rami(words, reply))
    throw Refused{"unknown_command"};
  describe(reply);
}

bool Console::run_common(const Words& words) {
  const std::string_view verb = words[0];
  if (verb == "wait") {
    constexpr std::uint64_t kLastSecond = std::uint64_t{1} << 50;
    expect_word_count(words, 2);
    const std::uint64_t seconds = to_unsigned(words[1], "seconds");
    if (seconds > kLastSecond - now_) refuse_bad("seconds");
    now_ += static_cast<Seconds>(seconds);
    party_.refresh(now_);
    return true;
  }
  if (verb == "submit") {
    submit(words);
    return true;
  }
  if (verb == "reload") {
    reload();
  } else if (verb == "new-evening") {
    party_.new_evening();
  } else if (verb == "replay") {
    replay();
  } else if (verb != "state") {
    return false;
  }
  expect_word_count(words, 1);
  return true;
}

void Console::show_view(const Words& words, Reply& reply) const {
  expect_word_count(words, 2);
  const std::optional<GameKind> kind = party_.last_played();
  if (!kind) throw Refused{"no_game"};
  const int seat = words[1] == "bystander" ? kBystander : to_count(words[1], "seat");
  if (seat != kBystander && !has_index(party_.players(*kind), seat)) throw Refused{"no_such_seat"};
  if (kind == GameKind::Sec)
    return wire::add_update(reply.json(), party_.state().sec->update_for(seat, sec_events_));
  wire::add_update(reply.json(), party_.state().rami->update_for(seat, rami_events_));
}

void Console::submit(const Words& words) {
  if (words.size() < 4) refuse_bad("arguments");
  const int seat = to_count(words[1], "seat");
  const Revision seen = to_count(words[2], "revision");
  const std::string move = joined(words, 3);
  if (!party_.last_played()) throw Refused{"no_game"};
  if (party_.last_played() == GameKind::Sec) {
    sec_events_ = accepted(party_.submit(seat, seen, understood(wire::read_sec_move(move)), now_));
  } else {
    rami_events_ = accepted(party_.submit(seat, seen, understood(wire::read_rami_move(move)), now_));
  }
}

void Console::reload() {
  save::Loaded loaded = save::read(save::write(party_, 1));
  if (loaded.status != save::Status::Valid) throw Refused{"unreadable_save"};
  party_ = std::move(loaded.party);
}

void Console::replay() {
  if (!party_.last_played()) throw Refused{"no_game"};
  if (party_.last_played() == GameKind::Rami) {
    party_.replay_rami(replay_seeds_.next(), now_);
    rami_events_.clear();
    return;
  }
  if (party_.replay_loses_carte_blanche()) party_.unlock_carte_blanche();
  sec_events_ = party_.replay_sec(replay_seeds_.next(), now_).events;
}

void Console::expect_game(GameKind kind) const {
  if (party_.last_played() != kind) throw Refused{"no_game"};
}

void Console::describe(Reply& reply) const {
  const auto kind = party_.last_played();
  if (!kind) return;
  reply.add("game", facts_of(*kind).id);
  if (kind == GameKind::Sec) {
    describe_sec(reply);
  } else {
    describe_rami(reply);
  }
  reply.add_each("names", party_.players(*kind), &Player::name);
  reply.add("games", party_.games_tonight(*kind));
}

}  // namespace cartes::console
