#include "console.h"

#include "save/save.h"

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
  if (ask_rami(words, reply)) return;
  if (!run_common(words) && !run_sec(words) && !run_rami(words, reply)) throw Refused{"unknown_command"};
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

void Console::reload() {
  save::Loaded loaded = save::read(save::write(party_, 1));
  if (loaded.status != save::Status::Valid) throw Refused{"unreadable_save"};
  party_ = std::move(loaded.party);
}

void Console::replay() {
  if (!party_.last_played()) throw Refused{"no_game"};
  if (party_.last_played() == GameKind::Rami) {
    party_.replay_rami(replay_seeds_.next(), now_);
    return;
  }
  if (party_.replay_loses_carte_blanche()) party_.unlock_carte_blanche();
  party_.replay_sec(replay_seeds_.next(), now_);
}

void Console::expect_game(GameKind kind) const {
  if (party_.last_played() != kind) throw Refused{"no_game"};
}

void Console::describe(Reply& reply) const {
  const auto kind = party_.last_played();
  if (!kind) return;
  reply.add("game", kind == GameKind::Sec ? "sec" : "rami");
  if (kind == GameKind::Sec) {
    describe_sec(reply);
  } else {
    describe_rami(reply);
  }
  reply.add_each("names", party_.players(*kind), &Player::name);
  reply.add("games", party_.games_tonight(*kind));
}

}  // namespace cartes::console
