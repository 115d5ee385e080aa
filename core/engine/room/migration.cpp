#include "room/migration.h"

#include "local/migration.h"
#include "table/fields.h"

namespace cartes::room {
namespace {

using json::field;

// Version 1 played a seat for someone away by changing the player: a computer's level, or « Ne boit pas ».
void restore_absent_player(Player& player, const Player& seat, const TableState& table, People& people) {
  const int place = place_of_chair(table.roster, seat.id);
  if (player.bot && !seat.bot) {
    player.bot.reset();
    player.is_absent = true;
  }
  if (!table.game->traits.has_sips || !player.abstains || place < 0 || table.roster[place].abstains) return;
  player.is_absent = true;
  player.abstains = false;
  if (Person* person = people.find(player.id)) person->abstains = false;
}

}  // namespace

TableState read_released_table(json::Input& archive, std::vector<Member>& members, Evening& evening) {
  std::string game;
  field(archive, "game", game);
  field(archive, "party_version", archive.version);
  json::Input::expect(archive.version == 2 && (game == "sec" || game == "rami"));
  const save::ReleasedParty party = save::read_released_party(archive);
  json::Input::expect((game == "sec" ? party.rami : party.sec).state.matches.empty());
  evening = party.evening;

  // A chair's `id` was its chair, and `seats` held the chairs of the match on show.
  TableState table = (game == "sec" ? party.sec : party.rami).state;
  Roster seats;
  ChairId first_newcomer = 0;
  field(archive, "advice", table.rules.advice);
  field(archive, "chairs", table.roster);
  field(archive, "table", seats);
  field(archive, "next_chair", table.next_chair);
  field(archive, "first_newcomer", first_newcomer);
  field(archive, "deal", table.deals);
  field(archive, "revision", table.revision);
  json::Input::expect(is_count(table.people.next_id));
  for (Member& member : members)
    member.was_dealt_in = member.chair != kNoChair && member.chair < first_newcomer;
  for (Player& row : table.roster) row.chair = std::exchange(row.id, table.people.next_id++);
  for (Referee& match : table.matches) {
    json::Input::expect(match.players.size() == seats.size());
    field(archive, "first_seat", match.first_seat);
    match.has_guests = false;
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
      Player& player = match.players[seat];
      player.chair = seats[seat].id;
      if (!seats[seat].bot) player.emoji = seats[seat].emoji;
      restore_absent_player(player, seats[seat], table, table.people);
    }
  }
  return table;
}

}  // namespace cartes::room
