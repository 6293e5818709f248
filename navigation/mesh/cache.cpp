#include "navigation/mesh/cache.hpp"

#include <boost/crc.hpp>

#include <unistd.h>

#include <fstream>

// The file is a heading, a checksum of the rest, and pieces that each follow their size:
// first the links, after the count of tiles that were left out, then the tiles. 32-bit and 64-bit
// servers share it: Detour lays a tile out alike for both, and a link is written by its members,
// since its padding differs.
namespace troupe::navigation {
namespace {

namespace fs = std::filesystem;

/// Raise its number whenever the same map would give another survey.
constexpr std::string_view cache_heading = "Troupe mesh 5\n";

std::uint64_t checksum_of(std::string_view bytes) {
    boost::crc_optimal<64, 0x42F0E1EBA9EA3693> checksum;
    checksum.process_bytes(bytes.data(), bytes.size());
    return checksum.checksum();
}

void put(std::string& bytes, const auto& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

void take(std::string_view& bytes, auto& value) {
    bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(&value), sizeof value));
}

std::string_view take_piece(std::string_view& bytes) {
    std::uint32_t size = 0;
    take(bytes, size);
    const std::string_view piece = bytes.substr(0, size);
    bytes.remove_prefix(piece.size());
    return piece;
}

void for_each_member(auto& link, const auto& visit) {
    for (auto* end : {&link.from, &link.to}) {
        visit(end->polygon);
        visit(end->point);
    }
    visit(link.move);
    visit(link.style.push);
    visit(link.style.run_up);
    visit(link.style.flight);
    visit(link.machine);
    visit(link.open);
    visit(link.misses);
}

} // namespace

fs::path cache_file(const fs::path& folder, const Map& map) {
    std::string bytes;
    // As the map's file has them: the last digits of what is computed differ between machines.
    const auto put_rounded = [&](Vector point) {
        for (const double part : {point.x, point.y, point.z}) {
            put(bytes, static_cast<std::int32_t>(std::lround(std::clamp(part * 7.3, -1e9, 1e9))));
        }
    };
    const auto put_box = [&](const Box& box) {
        put_rounded(box.low);
        put_rounded(box.high);
    };
    const auto put_brush = [&](const Brush& brush) {
        put_box(brush.bounds);
        for (const Plane& plane : brush.planes) {
            put_rounded(plane.normal * 16);
            put_rounded({plane.distance});
        }
    };
    put_rounded({map.body_height, map.gravity});
    std::ranges::for_each(map.solids, put_brush);
    for (const auto* boxes : {&map.hazards, &map.waters, &map.pits}) {
        put(bytes, static_cast<std::uint32_t>(boxes->size()));
        std::ranges::for_each(*boxes, put_box);
    }
    for (const Carrier& carrier : map.carriers) {
        std::ranges::for_each(carrier.brushes, put_brush);
        put_rounded(carrier.exit ? carrier.exit->position + heading(carrier.exit->yaw)
                                 : carrier.velocity);
    }
    for (const Machine& machine : map.machines) {
        put(bytes, machine.kind);
        put(bytes, machine.starts_absent);
        put(bytes, machine.is_automatic);
        put_box(machine.sensor);
        std::ranges::for_each(machine.solids, put_brush);
        std::ranges::for_each(machine.stops, put_rounded);
    }
    return folder / (std::to_string(checksum_of(bytes)) + ".mesh");
}

std::optional<Survey> read_cache(const fs::path& path) {
    constexpr std::uintmax_t largest = std::uintmax_t{1} << 30;
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    std::string file(error || size > largest ? 0 : static_cast<std::size_t>(size), '\0');
    if (file.empty() ||
        !std::ifstream{path, std::ios::binary}.read(file.data(), std::ssize(file)) ||
        !file.starts_with(cache_heading)) {
        return std::nullopt;
    }
    std::string_view bytes = std::string_view{file}.substr(cache_heading.size());
    std::uint64_t checksum = 0;
    take(bytes, checksum);
    if (checksum != checksum_of(bytes) || bytes.empty()) {
        return std::nullopt;
    }
    Survey survey;
    take(bytes, survey.tiles.left_out);
    for (std::string_view links = take_piece(bytes); !links.empty();) {
        for_each_member(survey.links.emplace_back(), [&](auto& member) { take(links, member); });
    }
    while (!bytes.empty()) {
        survey.tiles.built.emplace_back(take_piece(bytes));
    }
    return survey;
}

bool write_cache(const fs::path& path, const Survey& survey) {
    std::string links;
    for (const Link& link : survey.links) {
        for_each_member(link, [&](const auto& member) { put(links, member); });
    }
    std::string bytes;
    const auto put_piece = [&](std::string_view piece) {
        put(bytes, static_cast<std::uint32_t>(piece.size()));
        bytes.append(piece);
    };
    put(bytes, survey.tiles.left_out);
    put_piece(links);
    std::ranges::for_each(survey.tiles.built, put_piece);
    std::string start{cache_heading};
    put(start, checksum_of(bytes));

    // Renamed into place, since another server may be reading it.
    fs::path temporary = path;
    temporary += '.' + std::to_string(::getpid()) + ".tmp";
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    const bool written = static_cast<bool>(std::ofstream{temporary, std::ios::binary}
                                           << start << bytes << std::flush);
    if (written) {
        fs::rename(temporary, path, error);
    }
    const bool kept = written && !error;
    fs::remove(temporary, error);
    return kept;
}

} // namespace troupe::navigation
