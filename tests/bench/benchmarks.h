#pragma once

namespace cartes::rami {

void time_solver();
// Climbs towards the position that takes the solver longest, and prints each record.
void hunt_worst_position(int climbs);
void time_marlene();
void measure_strength(int expert_rounds);

}  // namespace cartes::rami
