#pragma once

#include <string>

namespace troupe::scene_io {

/// UTF-8 with `\n` line ends, from text as editors save it: UTF-8, UTF-16 or Windows-1252, with
/// any line ends.
std::string decode_text(std::string_view bytes);

/// Takes the first line off `text`, without its end.
std::string_view take_line(std::string_view& text);

} // namespace troupe::scene_io
