#pragma once

/// Keeps a request to end the process waiting while Troupe works. The engine shuts the game down
/// from inside its signal handler, and a plugin that was interrupted could not save its stage.
///
/// It does not nest and is no scope guard, because the engine may jump out of any call: the
/// shutdown that comes before each jump then ends the hold.
namespace troupe::idtech3::signal_hold {

void begin();
void end();

} // namespace troupe::idtech3::signal_hold
