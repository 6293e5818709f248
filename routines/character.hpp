#pragma once

#include "routes/audience.hpp"

#include <string>
#include <string_view>

namespace troupe::routines {

/// What NPCs know a player by: the name without colours or capitals, or else the account.
std::string character_of(const routes::Guest& guest);
std::string character_named(std::string_view name);
/// That of the player who is on under that whole name, or else that of the name.
std::string character_called(std::string_view name, const routes::Audience& audience);
/// It has a capital, so that no name can pass for it.
std::string character_with_account(std::string_view account);
/// For a word that is one of those two already, if it has been saved by Troupe.
std::string character_written(std::string_view word);

} // namespace troupe::routines
