#pragma once

#include "base/paths.hpp"
#include "scene_io/disk/disk.hpp"
#include "scene_io/disk/encoding.hpp"

namespace troupe::scene_io {

/// Also the limit of a story and of a file to import.
constexpr std::size_t largest_scene = std::size_t{16} * 1024 * 1024;

fs::path with_suffix(fs::path path, std::string_view suffix);

/// The whole file, through `decode_text`. One of more than `most` bytes is a `FileError`.
std::string read_text(const fs::path& path, std::size_t most, Guess* guess = nullptr);

enum class Backup : std::uint8_t { none, keep };

/// Makes `path`, and its folders, so that at every moment it holds all of the old content or all
/// of the new. With `Backup::keep` the old stays as `<path>.bak`. Throws `FileError`.
void replace_file(const fs::path& path, std::string_view content, Backup backup);

/// Removes what `replace_file` left in the folder when its process was killed, an hour ago or more.
void remove_leftovers(const fs::path& folder);

/// When it was last written, in local time: `2026-01-31 18:05`.
std::string time_written(const fs::path& path);
std::string time_now();

} // namespace troupe::scene_io
