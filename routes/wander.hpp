#pragma once

#include "routes/performer.hpp"

/// Strolling and pausing around the centre of a duty.
namespace troupe::routes::wandering {

void stroll(const Performer& performer);
void rest(const Performer& performer);

} // namespace troupe::routes::wandering
