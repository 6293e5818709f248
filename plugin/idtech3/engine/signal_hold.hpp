#pragma once

#include <csignal>
#include <optional>

namespace troupe::idtech3 {

/// Keeps a request to end the process waiting while Troupe works. The engine shuts the game down
/// from inside its signal handler, and a plugin that was interrupted could not save its stage.
///
/// It does not nest and is no scope guard, because the engine may jump out of any call: the
/// shutdown that comes before each jump then ends the hold.
class SignalHold {
public:
    void begin();
    void end();

private:
    std::optional<sigset_t> mask_before_;
};

} // namespace troupe::idtech3
