#include "navigation/map/pack.hpp"

#include "base/paths.hpp"

#include <zip.h>

#include <algorithm>
#include <fstream>
#include <memory>

namespace troupe::navigation {
namespace {

namespace fs = std::filesystem;

using Archive = std::unique_ptr<zip_t, void (*)(zip_t*)>;

/// A name as the engines compare it. In upper case, `_` comes after the letters.
std::string folded(std::string_view name) {
    std::string text{name};
    for (char& letter : text) {
        if (letter >= 'a' && letter <= 'z') {
            letter = static_cast<char>(letter - 'a' + 'A');
        } else if (letter == '\\' || letter == ':') {
            letter = '/';
        }
    }
    return text;
}

std::string folded_name(const fs::path& path) {
    return folded(path.filename().string());
}

/// The engines compare signed bytes, so an accented letter comes before all others.
std::vector<signed char> sort_key(const fs::path& path) {
    const std::string name = folded_name(path) + '\0';
    return {name.begin(), name.end()};
}

bool is_folder(const fs::path& path) {
    std::error_code missing;
    return fs::is_directory(path, missing);
}

std::vector<fs::path> entries_of(const fs::path& folder) {
    std::error_code missing;
    return {fs::directory_iterator{folder, missing}, fs::directory_iterator{}};
}

bool is_searched(const fs::path& path, PackOrder order) {
    const std::string name = folded_name(path);
    if (name.ends_with(".PK3DIR")) {
        return order == PackOrder::ioquake3 && is_folder(path);
    }
    return name.ends_with(".PK3") && !is_folder(path) &&
           (order == PackOrder::ioquake3 || !name.starts_with("DL_"));
}

/// Null if it is no archive. Opening a named pipe would block.
Archive open_archive(const fs::path& path) {
    std::error_code missing;
    return {fs::is_regular_file(path, missing)
                ? zip_open(path.string().c_str(), ZIP_RDONLY, nullptr)
                : nullptr,
            zip_discard};
}

/// Of two members with one name, the engines take the later.
std::optional<zip_stat_t> find_member(zip_t* archive, std::string_view member) {
    const std::string wanted = folded(member);
    for (auto index = static_cast<zip_uint64_t>(zip_get_num_entries(archive, 0)); index-- > 0;) {
        zip_stat_t entry{};
        if (zip_stat_index(archive, index, ZIP_FL_ENC_RAW, &entry) == 0 &&
            folded(entry.name) == wanted) {
            return entry;
        }
    }
    return std::nullopt;
}

std::string room_for(std::uintmax_t size, std::size_t largest_size) {
    if (size > largest_size) {
        throw PackError{"it is larger than the limit of " + std::to_string(largest_size >> 20U) +
                        " MiB"};
    }
    std::string bytes(static_cast<std::size_t>(size), '\0');
    return bytes;
}

std::optional<std::string> read_from_archive(const fs::path& path, std::string_view member,
                                             std::size_t largest_size) {
    const Archive archive = open_archive(path);
    const auto entry = archive ? find_member(archive.get(), member) : std::nullopt;
    if (!entry) {
        return std::nullopt;
    }
    std::string bytes = room_for(entry->size, largest_size);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file{
        zip_fopen_index(archive.get(), entry->index, 0), zip_fclose};
    // The checksum is tested only by a read at the end.
    char beyond = 0;
    if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
        zip_fread(file.get(), &beyond, 1) != 0) {
        throw PackError{path.filename().string() + " is damaged, and it cannot be unpacked"};
    }
    return bytes;
}

std::optional<std::string> read_from_folder(fs::path path, std::string_view member,
                                            std::size_t largest_size) {
    for (const fs::path& part : path_from(member)) {
        const auto entries = entries_of(path);
        const auto found = std::ranges::find(entries, folded_name(part), folded_name);
        if (found == entries.end()) {
            return std::nullopt;
        }
        path = *found;
    }
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    std::string bytes = room_for(error ? 0 : size, largest_size);
    if (error || !std::ifstream{path, std::ios::binary}.read(bytes.data(), std::ssize(bytes))) {
        throw PackError{path.string() + " cannot be read"};
    }
    return bytes;
}

} // namespace

std::vector<fs::path> packs_in(const fs::path& folder, PackOrder order) {
    auto packs = entries_of(folder);
    std::erase_if(packs, [order](const fs::path& path) { return !is_searched(path, order); });
    std::ranges::sort(packs, std::greater{}, sort_key);
    return packs;
}

std::optional<std::string> read_member(const fs::path& pack, std::string_view member,
                                       std::size_t largest_size) {
    return is_folder(pack) ? read_from_folder(pack, member, largest_size)
                           : read_from_archive(pack, member, largest_size);
}

bool is_readable_pack(const fs::path& pack) {
    return is_folder(pack) || open_archive(pack) != nullptr;
}

} // namespace troupe::navigation
