#include "navigation/mesh/cache.hpp"

#include <boost/crc.hpp>

#include <unistd.h>

#include <fstream>

// The file is a heading, a checksum of the rest, and pieces that each follow their size: first the
// links, then the tiles. 32-bit and 64-bit servers share it: Detour lays a tile out
// alike for both, and a link is written by its members, since its padding differs.
namespace troupe::navigation {
namespace {

namespace fs = std::filesystem;

/// Raise its number whenever the same map would give another survey.
constexpr std::string_view heading = "Troupe mesh 4\n";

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
    visit(link.model);
}

} // namespace

fs::path cache_file(const fs::path& folder, std::string_view map_bytes) {
    return folder / (std::to_string(checksum_of(map_bytes)) + ".mesh");
}

std::optional<Survey> read_cache(const fs::path& path) {
    constexpr std::uintmax_t largest = std::uintmax_t{1} << 30;
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    std::string file(error || size > largest ? 0 : static_cast<std::size_t>(size), '\0');
    if (file.empty() ||
        !std::ifstream{path, std::ios::binary}.read(file.data(), std::ssize(file)) ||
        !file.starts_with(heading)) {
        return std::nullopt;
    }
    std::string_view bytes = std::string_view{file}.substr(heading.size());
    std::uint64_t checksum = 0;
    take(bytes, checksum);
    if (checksum != checksum_of(bytes) || bytes.empty()) {
        return std::nullopt;
    }
    Survey survey;
    for (std::string_view links = take_piece(bytes); !links.empty();) {
        for_each_member(survey.links.emplace_back(), [&](auto& member) { take(links, member); });
    }
    while (!bytes.empty()) {
        survey.tiles.emplace_back(take_piece(bytes));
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
    put_piece(links);
    std::ranges::for_each(survey.tiles, put_piece);
    std::string start{heading};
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
