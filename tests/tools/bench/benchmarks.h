#pragma once

namespace cartes::rami {

void time_solver();
// Hill-climbs from random positions towards those that take the solver longest, and prints each new record.
void hunt_worst_position(int climbs);
void time_marlene();
void measure_strength(int expert_rounds);

}  // namespace cartes::rami
