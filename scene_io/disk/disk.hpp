#pragma once

#include <ctime>
#include <filesystem>
#include <stdexcept>
#include <string>

// What each operating system does in its own way. Whatever fails throws a `FileError`.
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

/// Makes a file that is not there yet, and returns once all of it is on the disk.
void write_new_file(const fs::path& path, std::string_view content);
/// Gives an ordinary file a second name. False if that cannot be done, and it must be copied.
bool link_file(const fs::path& path, const fs::path& second_name);

/// Replaces `to` in one step. Does nothing if `from` is not there.
void move_file(const fs::path& from, const fs::path& to);
/// Makes the folder's moves outlast a power cut, where the file system can.
void flush_folder(const fs::path& folder);
/// Does nothing if it is not there.
void remove_file(const fs::path& path);

bool file_exists(const fs::path& path);
/// When it was last written, in local time.
std::tm local_time_written(const fs::path& path);

} // namespace troupe::scene_io
