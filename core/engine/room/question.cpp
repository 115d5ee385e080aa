#include "room/question.h"

#include "people/fields.h"
#include "table/referee.h"

namespace cartes::room {
namespace {

struct Question {
  std::string game;
  Level level = Level::Normal;
  std::uint64_t seed = 0;
  int seat = 0;
  Data view;
};

template <json::Json Archive>
void serialize(Archive& archive, Question& question) {
  json::field(archive, "game", question.game);
  json::field(archive, "level", question.level);
  json::field(archive, "seed", question.seed);
  json::field(archive, "seat", question.seat);
  if constexpr (Archive::is_loading::value) {
    const Game* game = find_game(question.game);
    if (game == nullptr) throw cereal::Exception("no such game");
    question.view = game->blank_view(question.seat);
  }
  json::field(archive, "view", question.view);
}

}  // namespace

std::string write_question(const Table& table) {
  const Referee& match = *table.referee();
  const int seat = match.computer_to_move();
  return json::write(Question{table.state().game_id, *match.computer_at(seat), match.bot_seed, seat,
                              table.game().view(match, seat)});
}

std::unique_ptr<Thinker> thinker_for(std::string_view question) {
  const std::optional<Question> read = json::read<Question>(question);
  return read ? find_game(read->game)->thinker(read->view, read->level, read->seed) : nullptr;
}

std::string write_plan(const std::vector<std::string>& moves) { return json::write(moves); }

std::vector<std::string> read_plan(std::string_view text) {
  return json::read<std::vector<std::string>>(text).value_or(std::vector<std::string>());
}

}  // namespace cartes::room
