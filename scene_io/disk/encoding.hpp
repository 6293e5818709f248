#pragma once

#include "stage/wording/reply.hpp"

#include <string>

namespace troupe::scene_io {

/// The first line of a file that is not Unicode. Nothing in such a file says what its letters are.
struct Guess {
    std::size_t line = 0; ///< 0 if there is none.
    std::string word;     ///< One that is in doubt, as it was read.
};

/// UTF-8 with `\n` line ends, from text as editors save it: UTF-8, UTF-16 or Windows-1252, with
/// any line ends. Whoever uses more of the text than its ASCII asks for `guess`, and warns of it.
std::string decode_text(std::string_view bytes, Guess* guess = nullptr);

/// Tells to save the file as UTF-8, or is empty if nothing was guessed.
Reply warning_of(const Guess& guess, std::string_view file);

/// Takes the first line off `text`, without its end.
std::string_view take_line(std::string_view& text);

} // namespace troupe::scene_io
