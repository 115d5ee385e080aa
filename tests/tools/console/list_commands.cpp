// Mise à Sec's set-up screen: the list of players, the limit, and the games that start from them.
#include "console.h"

namespace cartes::console {
namespace {

constexpr GameKind kSec = GameKind::Sec;

bool to_flag(std::string_view word) {
  if (word != "on" && word != "off") refuse_bad("arguments");
  return word == "on";
}

bool edit_row(Party& party, const Words& words) {
  const std::string_view verb = words[1];
  if (words.size() < 3) refuse_bad("arguments");
  const int row = to_count(words[2], "row");
  if (verb == "name") return party.rename_player(kSec, row, joined(words, 3));
  expect_word_count(words, verb == "remove" ? 3 : 4);
  if (verb == "remove") return party.remove_player(kSec, row);
  if (verb == "move") return party.move_player(kSec, row, to_count(words[3], "row"));
  if (verb != "abstain") throw Refused{"unknown_command"};
  return party.set_abstains(row, to_flag(words[3]));
}

bool edit_list(Party& party, const Words& words) {
  if (words[1] == "add") {
    const int row = static_cast<int>(party.roster(kSec).size());
    return party.add_player(kSec) && party.rename_player(kSec, row, joined(words, 2));
  }
  if (words[1] != "same") return edit_row(party, words);
  expect_word_count(words, 3);
  return party.answer_renaming(kSec, to_flag(words[2]));
}

}  // namespace

bool Console::run_list(const Words& words, Reply& reply) {
  if (words[0] == "list") {
    if (words.size() > 1 && !edit_list(party_, words)) throw Refused{"bad_edit"};
    const std::vector<Player> listed = party_.lineup(kSec).players;
    const std::vector<Standing> standings = party_.standings(kSec);
    reply.add_each("list", listed, &Player::name);
    reply.add_each("list_abstains", listed, &Player::abstains);
    reply.add("asks", party_.open_renaming(kSec).has_value());
    reply.add_each("people", standings, [](const Standing& standing) { return standing.person.name; });
    reply.add_each("people_sips", standings,
                   [](const Standing& standing) { return standing.person.totals.sips; });
  } else if (words[0] == "limit") {
    expect_word_count(words, 2);
    sec::Options options = party_.sec_options();
    options.limit = to_count(words[1], "limit");
    if (!party_.set_sec_options(options)) refuse_bad("limit");
  } else if (words.size() >= 2 && words[0] == "sec" && (words[1] == "start" || words[1] == "quick")) {
    const std::uint64_t seed = Arguments(words, "seed").seed();
    replay_seeds_ = {seed};
    sec_events_ =
        accepted(words[1] == "start" ? party_.start_sec(seed, now_) : party_.start_quick_sec(seed, now_));
  } else {
    return false;
  }
  return true;
}

}  // namespace cartes::console
