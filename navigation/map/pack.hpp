// The `.pk3` archives of a game's folder, as the engines read them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace troupe::navigation {

/// Which engine's rules a search follows.
enum class PackOrder : std::uint8_t { ioquake3, openjk };

/// A member is there, but cannot be had. Its text is the cause, in UTF-8.
class PackError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The packs in `folder`, the one that the engine searches first at the front: by name in upper
/// case, backwards. ioquake3 also takes folders named `.pk3dir`, and OpenJK's server leaves out a
/// client's downloads, `dl_*`. Empty if there is no such folder.
std::vector<std::filesystem::path> packs_in(const std::filesystem::path& folder, PackOrder order);

/// The bytes of `member`, such as `maps/town.bsp`, in any letter case, from an archive or a folder.
/// Empty if it is not there, or if the pack is unreadable, since the engines pass over such a pack.
/// Throws a `PackError` if the member is damaged or has more than `largest_size` bytes.
std::optional<std::string> read_member(const std::filesystem::path& pack, std::string_view member,
                                       std::size_t largest_size);

bool is_readable_pack(const std::filesystem::path& pack);

} // namespace troupe::navigation
