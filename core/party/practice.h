#pragma once

#include <memory>

#include "party/roster.h"
#include "rami/rules/setup.h"
#include "referee/rami_link.h"
#include "referee/sec_link.h"

// Links to scripted games for the lessons. Each owns its game, which reaches no save and no evening.
// Null if the rules refuse the script.
namespace cartes {

std::unique_ptr<SecLink> practise_sec(const sec::Options& options, Roster guests, const Cards& first_cards);
// The learner has seat 0. The others are computer players, who play only if time is let pass.
std::unique_ptr<RamiLink> practise_rami(const rami::Setup& setup);

}  // namespace cartes
