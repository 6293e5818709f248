#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace troupe::scene_io {

namespace fs = std::filesystem;

/// Its text is the cause alone, such as "No space left on device".
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Up to `most` bytes of an ordinary file. Anything else, such as a pipe that would hang the
/// server, is a `FileError`.
std::string read_start(const fs::path& path, std::size_t most);

/// The whole file, through `decode_text`. One of more than `most` bytes is a `FileError`.
std::string read_text(const fs::path& path, std::size_t most);

enum class Backup : std::uint8_t { none, keep };

/// Makes `path`, and its folders, so that at every moment it holds all of the old content or all
/// of the new. With `Backup::keep` the old stays as `<path>.bak`. Throws `FileError`.
void replace_file(const fs::path& path, std::string_view content, Backup backup);

/// Does nothing if `from` is not there. Throws `FileError`.
void move_file(const fs::path& from, const fs::path& to);
void remove_file(const fs::path& path);

/// Removes what `replace_file` left in the folder when its process was killed, an hour ago or more.
void remove_leftovers(const fs::path& folder);

bool file_exists(const fs::path& path);
/// When it was last written, in local time: `2026-01-31 18:05`.
std::string time_written(const fs::path& path);

} // namespace troupe::scene_io
