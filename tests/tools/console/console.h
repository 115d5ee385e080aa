#pragma once

#include <string>
#include <string_view>

#include "command.h"
#include "party/party.h"
#include "reply.h"

namespace cartes::console {

inline constexpr std::size_t kMaxLineBytes = 4096;

// The party behind a line protocol. It parses and prints, and decides no rule.
class Console {
 public:
  // One JSON object, with no line break. A refusal changes nothing.
  std::string run(std::string_view line);

  const Party& party() const { return party_; }

 private:
  void dispatch(const Words& words, Reply& reply);
  bool run_common(const Words& words);
  void show_view(const Words& words, Reply& reply) const;
  void submit(const Words& words);
  void reload();
  void replay();
  void expect_game(GameKind kind) const;
  void describe(Reply& reply) const;

  bool run_list(const Words& words, Reply& reply);

  bool run_sec(const Words& words);
  void new_sec(const Words& words);
  void describe_sec(Reply& reply) const;

  bool ask_rami(const Words& words, Reply& reply) const;
  bool run_rami(const Words& words, Reply& reply);
  void start_rami(const Words& words);
  void play_rami(const rami::Action& action);
  void play_bot(std::string_view level_name, Reply& reply);
  void describe_rami(Reply& reply) const;

  Party party_;
  Seconds now_ = 0;
  Random replay_seeds_;
  // Those of the last command that played, for `view`.
  std::vector<sec::Event> sec_events_;
  std::vector<rami::Event> rami_events_;
};

}  // namespace cartes::console
