#pragma once

#include "scene_io/disk/disk.hpp"

namespace troupe::scene_io {

// Text is UTF-8, which a path's own conversions do not assume on Windows.
fs::path path_from(std::string_view text);
/// With `/` between its parts on every system.
std::string text_from(const fs::path& path);
fs::path with_suffix(fs::path path, std::string_view suffix);

/// The whole file, through `decode_text`. One of more than `most` bytes is a `FileError`.
std::string read_text(const fs::path& path, std::size_t most);

enum class Backup : std::uint8_t { none, keep };

/// Makes `path`, and its folders, so that at every moment it holds all of the old content or all
/// of the new. With `Backup::keep` the old stays as `<path>.bak`. Throws `FileError`.
void replace_file(const fs::path& path, std::string_view content, Backup backup);

/// Removes what `replace_file` left in the folder when its process was killed, an hour ago or more.
void remove_leftovers(const fs::path& folder);

/// When it was last written, in local time: `2026-01-31 18:05`.
std::string time_written(const fs::path& path);

} // namespace troupe::scene_io
