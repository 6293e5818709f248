#include "navigation/mesh/cache.hpp"

#include <boost/crc.hpp>

#include <unistd.h>

#include <fstream>

// The file is a heading, a checksum of the rest, and pieces that each follow their size: first the
// links, then the tiles. It is only ever read on the machine that wrote it.
namespace troupe::navigation {
namespace {

namespace fs = std::filesystem;

/// Raise its number whenever the same map would give another survey.
constexpr std::string_view heading = "Troupe mesh 3\n";

std::uint64_t checksum_of(std::string_view bytes) {
    boost::crc_optimal<64, 0x42F0E1EBA9EA3693> checksum;
    checksum.process_bytes(bytes.data(), bytes.size());
    return checksum.checksum();
}

void put_number(std::string& bytes, std::uint64_t number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

std::uint64_t take_number(std::string_view& bytes) {
    std::uint64_t number = 0;
    bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(&number), sizeof number));
    return number;
}

std::string_view take_piece(std::string_view& bytes) {
    const std::uint64_t size = take_number(bytes);
    const std::string_view piece = bytes.substr(0, size);
    bytes.remove_prefix(piece.size());
    return piece;
}

} // namespace

fs::path cache_file(const fs::path& folder, std::string_view map_bytes) {
    return folder / (std::to_string(checksum_of(map_bytes)) + ".mesh");
}

std::optional<Survey> read_cache(const fs::path& path) {
    constexpr std::uintmax_t largest = std::uintmax_t{1} << 30;
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    std::string file(error || size > largest ? 0 : size, '\0');
    if (file.empty() ||
        !std::ifstream{path, std::ios::binary}.read(file.data(), std::ssize(file)) ||
        !file.starts_with(heading)) {
        return std::nullopt;
    }
    std::string_view bytes = std::string_view{file}.substr(heading.size());
    if (const std::uint64_t checksum = take_number(bytes);
        checksum != checksum_of(bytes) || bytes.empty()) {
        return std::nullopt;
    }
    const std::string_view links = take_piece(bytes);
    Survey survey{.links = std::vector<Link>(links.size() / sizeof(Link))};
    links.copy(reinterpret_cast<char*>(survey.links.data()), survey.links.size() * sizeof(Link));
    while (!bytes.empty()) {
        survey.tiles.emplace_back(take_piece(bytes));
    }
    return survey;
}

bool write_cache(const fs::path& path, const Survey& survey) {
    static_assert(std::is_trivially_copyable_v<Link>);
    std::string bytes;
    const auto put_piece = [&](std::string_view piece) {
        put_number(bytes, piece.size());
        bytes.append(piece);
    };
    put_piece(
        {reinterpret_cast<const char*>(survey.links.data()), survey.links.size() * sizeof(Link)});
    std::ranges::for_each(survey.tiles, put_piece);
    std::string start{heading};
    put_number(start, checksum_of(bytes));

    // Renamed into place, since another server may be reading it.
    const fs::path temporary = path.native() + '.' + std::to_string(::getpid()) + ".tmp";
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
