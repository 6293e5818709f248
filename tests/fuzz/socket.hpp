#pragma once

#include <string>

namespace troupe::stress {

/// Sends each line as a message on the page's WebSocket, over loopback. They come from an admitted
/// page, unless the first has the word `page` and so may be a greeting itself.
void talk_on_a_socket(const std::string& input);

} // namespace troupe::stress
