#include "navigation/map/game_folder.hpp"

#include "base/text.hpp"
#include "navigation/map/map.hpp"
#include "navigation/map/pack.hpp"

namespace troupe::navigation {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> find_as(PackOrder order, const fs::path& folder,
                                   const std::string& member) {
    auto packs = packs_in(folder, order);
    packs.insert(order == PackOrder::ioquake3 ? packs.begin() : packs.end(), folder);
    for (const fs::path& pack : packs) {
        try {
            if (auto bytes = read_member(pack, member, largest_map)) {
                return bytes;
            }
        } catch (const PackError& error) {
            throw MapError{error.what()};
        }
    }
    return std::nullopt;
}

[[noreturn]] void report_missing(const fs::path& folder, const std::string& member) {
    std::string cause = "there is no " + member + " in " + folder.string() + " or its .pk3 files";
    for (const fs::path& pack : packs_in(folder, PackOrder::ioquake3)) {
        if (!is_readable_pack(pack)) {
            cause += "; " + pack.filename().string() + " is no readable archive";
        }
    }
    throw MapError{cause};
}

} // namespace

std::string find_map(const fs::path& folder, std::string_view name) {
    if (std::error_code error; !fs::is_directory(folder, error)) {
        throw MapError{folder.string() + " is not a folder"};
    }
    std::string member = "maps/" + std::string{name};
    member += lower_case(member).ends_with(".bsp") ? "" : ".bsp";
    auto bytes = find_as(PackOrder::openjk, folder, member);
    if (!bytes || !bytes->starts_with("RBSP")) {
        bytes = find_as(PackOrder::ioquake3, folder, member);
    }
    if (!bytes) {
        report_missing(folder, member);
    }
    return std::move(*bytes);
}

} // namespace troupe::navigation
