#pragma once

#include "plugin/idtech3/engine/engine.hpp"

/// Ranks are the cvars `troupe_rank_<rank>` and `troupe_password_<rank>`, read at each use.
namespace troupe::idtech3::ranks {

/// Whether the server's owner has listed any permission for it.
bool exists(const Engine& engine, const std::string& rank);
/// TROUPE_PERMISSION_*.
std::uint32_t permissions(const Engine& engine, const std::string& rank);
/// Whether it has any of those, and so makes an admin.
inline bool directs(const Engine& engine, const std::string& rank) {
    return permissions(engine, rank) != 0;
}
/// Never true of a rank without a password.
bool accepts_password(const Engine& engine, const std::string& rank, std::string_view guess);

} // namespace troupe::idtech3::ranks
