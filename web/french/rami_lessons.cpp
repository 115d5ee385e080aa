#include "french/rami_lessons.h"

#include "cards/notation.h"
#include "rami/setup.h"

namespace cartes::french {

std::vector<Chapter> rami_course() {
  return {
      {"Piocher",
       "5H 6H 9S 9D 9C 2C 4S KD",
       "",
       "QS",
       {{"draw",
         "Moi, c’est Marlène ! Au Rami, on gagne en vidant sa main. Un tour commence par une carte de plus : "
         "touche la pioche.",
         "Tu pourrais prendre cette dame, mais elle ne va avec rien. Touche plutôt la pioche, face cachée."}},
       "Un 7 de cœur, quelle chance ! Le point doré marque la carte que tu viens de piocher."},
      {"La suite",
       "5H 6H 9S 9D 9C 2C 4S KD 7H",
       "",
       "QS",
       {{"meld 5H 6H 7H",
         "Trois cartes qui se suivent dans une famille font une suite. Touche le 5, le 6 et le 7 de cœur, "
         "puis « Poser ».",
         "C’est permis, mais voyons d’abord la suite : le 5, le 6 et le 7 de cœur."}},
       "Voilà ta première combinaison. Il n’y a aucun minimum de points pour commencer."},
      {"Le brelan",
       "9S 9D 9C 2C 4S KD",
       "5H 6H 7H",
       "QS",
       {{"meld 9S 9D 9C",
         "Trois cartes de même valeur, de familles différentes, font un brelan. Pose tes trois 9.",
         "Pas si vite : défausser finirait ton tour. Pose d’abord tes trois 9."},
        {"discard KD", "Un tour finit par une carte jetée. Touche ton roi, puis « Défausser ».",
         "Le roi te coûterait 10 points si je finissais avant toi. Jette-le en premier."}},
       "Piocher, poser, défausser : tu sais jouer un tour entier."},
      {"L’as",
       "QC KC 2C 4S 8D TD",
       "5H 6H 7H/9S 9D 9C",
       "AC",
       {{"take", "Nouvelle main. Je viens de jeter un as qui t’arrange : prends-le sur la défausse.",
         "La pioche est un pari, alors que cet as te sert à coup sûr. Touche la défausse."},
        {"meld QC KC AC",
         "L’as se place avant le 2 ou après le roi, jamais entre les deux. Trouve la bonne suite à trèfle, "
         "et pose-la.",
         "Tu as une suite à poser avant : la dame, le roi et l’as de trèfle."}},
       "Dame, roi, as : parfait. As, 2, 3 marcherait aussi ; roi, as, 2, jamais."},
      {"Le joker",
       "2C 4S 8D TD JK",
       "5H 6H 7H/9S 9D 9C/QC KC AC",
       "KD",
       {{"meld 8D JK TD", "Un joker remplace la carte qui te manque. Pose-le avec le 8 et le 10 de carreau.",
         "Un joker gardé en main coûte 25 points. Fais-en plutôt un 9 de carreau, entre ton 8 et ton 10."}},
       "Il vaut le 9 de carreau. Une combinaison garde toujours au moins autant de vraies cartes que de "
       "jokers."},
      {"Compléter",
       "8H QS 4C 4D 2S",
       "5H 6H 7H/9S 9D 9C/JS JK KS",
       "KD",
       {{"extend 0 5H 6H 7H 8H",
         "Une fois que tu as posé, tu peux allonger toute combinaison, même les miennes. Touche ton 8 de "
         "cœur, puis la suite à cœur.",
         "Garde cela pour après. Ton 8 de cœur a sa place au bout de la suite à cœur."}},
       "Une carte de moins ! Les combinaisons qui acceptent ta carte s’éclairent toujours."},
      {"Reprendre un joker",
       "QS 4C 4D 2S",
       "5H 6H 7H 8H/9S 9D 9C/JS JK KS",
       "KD",
       {{"swap 2 QS",
         "Mon joker remplace la dame de pique, et tu l’as ! Touche ta dame, puis ma suite à pique.",
         "Ce serait dommage : ta dame de pique peut te rapporter mon joker."},
        {"meld 4C 4D JK", "Un joker repris se rejoue dans le même tour. Pose-le avec tes deux 4.",
         "Il irait là aussi, mais avec tes deux 4 il te débarrasse de trois cartes."}},
       "Bien joué. Il ne te reste qu’une carte…"},
      {"Gagner",
       "2S",
       "5H 6H 7H 8H/9S 9D 9C/JS QS KS/4C 4D JK",
       "KD",
       {{"discard 2S", "La dernière carte ne se pose jamais : elle se jette. Défausse ton 2 pour gagner.",
         "Il ne reste qu’à défausser ton 2."}},
       "Rami ! Tu gagnes la manche, et je compte les points qui me restent en main."},
  };
}

rami::Action move_of(const Exercise& exercise) { return *rami::parse_action(exercise.move); }

rami::Game deal_for(const Chapter& chapter) {
  const rami::ActionKind first = move_of(chapter.exercises.front()).kind;
  const bool draws = first == rami::ActionKind::Draw || first == rami::ActionKind::Take;
  rami::Setup setup{.hands = {*parse_cards(chapter.hand), *parse_cards("3H 6S TC JD")},
                    .discard = *parse_cards(chapter.discard),
                    .stock = *parse_cards("7H"),
                    .opened = {!chapter.table.empty(), true},
                    .phase = draws ? rami::Phase::Draw : rami::Phase::Play};
  for (const std::string_view meld : split(chapter.table, '/')) setup.table.push_back(*parse_cards(meld));
  return *rami::set_up(setup);
}

bool answers(const Exercise& exercise, const rami::Action& action) {
  const rami::Action expected = move_of(exercise);
  return action.kind == expected.kind && action.meld == expected.meld &&
         rami::sorted_by_suit(action.cards) == rami::sorted_by_suit(expected.cards);
}

}  // namespace cartes::french
