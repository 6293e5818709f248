#include "navigation/map/game_folder.hpp"

#include "navigation/map/map.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <zip.h>

#include <fstream>
#include <memory>

namespace troupe::navigation {
namespace {

namespace fs = std::filesystem;

std::string lower_case(const std::string& text) {
    return boost::to_lower_copy(text, std::locale::classic());
}

std::string room_for(std::uintmax_t size) {
    check_map_size(size);
    std::string bytes(size, '\0');
    return bytes;
}

/// By their names in lower case, the last first.
std::map<std::string, fs::path, std::greater<>> entries_of(const fs::path& folder) {
    std::map<std::string, fs::path, std::greater<>> entries;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator{folder, missing}) {
        entries.emplace(lower_case(entry.path().filename()), entry.path());
    }
    return entries;
}

/// A pack that cannot be opened is added to `unreadable`: the map may well be in another.
std::optional<std::string> read_packed(const fs::path& path, const std::string& member,
                                       std::string& unreadable) {
    std::error_code error;
    const std::unique_ptr<zip_t, void (*)(zip_t*)> pack{
        fs::is_regular_file(path, error) ? zip_open(path.c_str(), ZIP_RDONLY, nullptr) : nullptr,
        zip_discard};
    zip_stat_t entry{};
    if (!pack || zip_stat(pack.get(), member.c_str(), ZIP_FL_NOCASE, &entry) != 0) {
        unreadable += pack ? "" : "; " + path.filename().native() + " is no readable archive";
        return std::nullopt;
    }
    std::string bytes = room_for(entry.size);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file{
        zip_fopen_index(pack.get(), entry.index, 0), zip_fclose};
    // The checksum is tested only by a read at the end.
    char beyond = 0;
    if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
        zip_fread(file.get(), &beyond, 1) != 0) {
        throw MapError{path.filename().native() + " is damaged, and it cannot be unpacked"};
    }
    return bytes;
}

std::optional<std::string> read_loose(fs::path path, const fs::path& member) {
    for (const fs::path& part : member) {
        const auto entries = entries_of(path);
        const auto found = entries.find(part.native());
        if (found == entries.end()) {
            return std::nullopt;
        }
        path = found->second;
    }
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    std::string bytes = room_for(error ? 0 : size);
    if (error || !std::ifstream{path, std::ios::binary}.read(bytes.data(), std::ssize(bytes))) {
        throw MapError{path.native() + " cannot be read"};
    }
    return bytes;
}

} // namespace

std::string find_map(const fs::path& folder, std::string_view name) {
    if (std::error_code error; !fs::is_directory(folder, error)) {
        throw MapError{folder.native() + " is not a folder"};
    }
    std::string member = "maps/" + lower_case(std::string{name});
    member += member.ends_with(".bsp") ? "" : ".bsp";
    std::string unreadable;
    for (const auto& [file, path] : entries_of(folder)) {
        if (auto bytes =
                file.ends_with(".pk3") ? read_packed(path, member, unreadable) : std::nullopt) {
            return std::move(*bytes);
        }
    }
    if (auto bytes = read_loose(folder, member)) {
        return std::move(*bytes);
    }
    throw MapError{"there is no " + member + " in " + folder.native() + " or its .pk3 files" +
                   unreadable};
}

} // namespace troupe::navigation
