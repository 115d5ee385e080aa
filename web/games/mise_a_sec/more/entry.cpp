#include "games/mise_a_sec/more/screens.h"

namespace cartes::screens {

const MoreScreens& mise_a_sec_more_entry() {
  static constexpr MoreScreens kScreens{more::options_page, more::pause_sheet, more::cards_sheet,
                                        more::deck_sheet,   more::dares_page,  more::recap_page};
  return kScreens;
}

}  // namespace cartes::screens
