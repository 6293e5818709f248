#include "plugin/idtech3/terrain/aas_file.hpp"

#include "plugin/idtech3/abi/vector.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace troupe::idtech3 {
namespace {

struct Lump {
    std::uint32_t offset, size;
};

struct Header {
    std::array<char, 4> magic;
    std::uint32_t version, map_checksum;
    std::array<Lump, 14> lumps;
};

struct StoredArea {
    std::uint32_t contents, flags, postures, cluster, number_in_cluster, link_count, first_link;
};

struct StoredLink {
    std::uint32_t area, face, edge;
    StoredVector start, end;
    std::uint32_t kind, time;
};

constexpr std::size_t area_lump = 8;
constexpr std::size_t link_lump = 9;

std::optional<Header> header_of(std::string_view file) {
    std::array<unsigned char, sizeof(Header)> bytes{};
    if (file.size() < bytes.size() || !file.starts_with("EAAS")) {
        return std::nullopt;
    }
    std::memcpy(bytes.data(), file.data(), bytes.size());
    // Version 5 differs from 4 only in scrambling what follows the version.
    constexpr std::size_t clear = offsetof(Header, map_checksum);
    const bool scrambled = bytes[offsetof(Header, version)] == 5;
    for (std::size_t index = clear; scrambled && index < bytes.size(); ++index) {
        bytes.at(index) ^= static_cast<unsigned char>((index - clear) * 119);
    }
    const auto header = std::bit_cast<Header>(bytes);
    return header.version == 4 || header.version == 5 ? std::optional{header} : std::nullopt;
}

template <class Item>
std::vector<Item> items_in(std::string_view file, Lump lump) {
    if (lump.size < sizeof(Item) || std::size_t{lump.offset} + lump.size > file.size()) {
        return {};
    }
    std::vector<Item> items(lump.size / sizeof(Item));
    std::memcpy(items.data(), file.data() + lump.offset, items.size() * sizeof(Item));
    return items;
}

// The kinds left out need a weapon, a hook, or ladders, which the game's players cannot climb.
std::optional<Move> move_of(const StoredLink& link) {
    constexpr std::uint32_t without_teams = 0xFFFFFF;
    switch (link.kind & without_teams) {
    case 2:
        return Move::walk;
    case 3:
        return Move::crouch;
    case 4: // Onto a barrier.
    case 5: // Over a gap.
        return Move::jump;
    case 7:
        return Move::drop;
    case 8:
        return Move::swim;
    case 9:
        return Move::climb_out;
    case 10:
        return Move::teleport;
    case 11: // A lift.
    case 19: // A platform that swings to and fro.
        return Move::ride;
    case 18:
        return Move::jump_pad;
    default:
        return std::nullopt;
    }
}

Area without_links(const StoredArea& given) {
    constexpr std::uint32_t water = 1;
    constexpr std::uint32_t lava_or_slime = 2 | 4;
    constexpr std::uint32_t teleporter_or_pad = 64 | 128;
    constexpr std::uint32_t keep_out = 256;
    constexpr std::uint32_t upright = 2;
    return {.liquid = (given.contents & (water | lava_or_slime)) != 0,
            .harmful = (given.contents & lava_or_slime) != 0,
            .shunned = (given.contents & keep_out) != 0,
            .carries_off = (given.contents & teleporter_or_pad) != 0,
            .low = (given.postures & upright) == 0,
            .links = {}};
}

} // namespace

AreaGraph read_aas(std::string_view file) {
    const auto header = header_of(file);
    if (!header) {
        return {};
    }
    const auto stored_areas = items_in<StoredArea>(file, header->lumps[area_lump]);
    const auto stored_links = items_in<StoredLink>(file, header->lumps[link_lump]);
    AreaGraph areas;
    std::size_t links_read = 0;
    for (const StoredArea& given : stored_areas) {
        const std::size_t end = std::size_t{given.first_link} + given.link_count;
        links_read += given.link_count;
        if (end > stored_links.size() || links_read > stored_links.size()) {
            return {};
        }
        Area& area = areas.emplace_back(without_links(given));
        for (std::size_t number = given.first_link; number < end; ++number) {
            const StoredLink& link = stored_links[number];
            if (link.area >= stored_areas.size() ||
                !std::isfinite(length(link.end.value() - link.start.value()))) {
                return {};
            }
            if (const auto move = move_of(link)) {
                area.links.push_back({link.area, link.start.value(), link.end.value(), *move,
                                      static_cast<int>(link.face & 0xFFFFU),
                                      static_cast<int>(number)});
            }
        }
    }
    return areas;
}

} // namespace troupe::idtech3
