// A set-up screen's list of players.
#include "console.h"

namespace cartes::console {
namespace {

bool to_flag(std::string_view word) {
  if (word != "on" && word != "off") refuse_bad("arguments");
  return word == "on";
}

bool edit_row(LocalTable& table, const Words& words) {
  const std::string_view verb = words[1];
  if (words.size() < 3) refuse_bad("arguments");
  const int row = to_count(words[2], "row");
  if (verb == "name") return table.rename_player(row, joined(words, 3));
  expect_word_count(words, verb == "remove" ? 3 : 4);
  if (verb == "remove") return table.can_remove_player(row) && table.remove_player(row);
  if (verb == "move") return table.move_player(row, to_count(words[3], "row"));
  if (verb != "abstain") throw Refused{"unknown_command"};
  return table.set_abstains(row, to_flag(words[3]));
}

bool edit_list(LocalTable& table, const Words& words) {
  if (words[1] == "add") {
    const int row = static_cast<int>(table.roster().size());
    return table.add_player() && table.rename_player(row, joined(words, 2));
  }
  if (words[1] != "same") return edit_row(table, words);
  expect_word_count(words, 3);
  return table.answer_renaming(to_flag(words[2]));
}

}  // namespace

void run_list(LocalTable& table, const Words& words, Reply& reply) {
  if (words.size() > 1 && !edit_list(table, words)) throw Refused{"bad_edit"};
  const std::vector<Player> listed = table.lineup().players;
  const std::vector<Standing> standings = table.standings();
  reply.add_each("list", listed, &Player::name);
  reply.add_each("list_abstains", listed, &Player::abstains);
  reply.add("asks", table.open_renaming().has_value());
  reply.add_each("people", standings, [](const Standing& standing) { return standing.person.name; });
  reply.add_each("people_sips", standings,
                 [](const Standing& standing) { return standing.person.totals.sips; });
}

}  // namespace cartes::console
