#pragma once

#include <cstddef>
#include <cstdint>

// The limits that docs/reference/stub.md states. Times are in milliseconds and sizes in bytes.
namespace troupe::server_stub {

inline constexpr std::int64_t longest_frame = 86'400'000;
inline constexpr std::int64_t longest_wait = 366 * longest_frame;
/// A waiting connection is not read, so its end goes unnoticed and its place stays taken.
inline constexpr std::int64_t longest_remote_wait = 600'000;

inline constexpr double highest_speed_factor = 64;

/// Well above the plugin's limits, so that its own refusals can be rehearsed.
inline constexpr std::size_t longest_line = 65'536;
inline constexpr double largest_number = 1e9;

inline constexpr std::size_t longest_name = 255;
inline constexpr std::size_t most_walls = 1'000;
inline constexpr std::size_t most_players = 1'000;
inline constexpr std::size_t most_connections = 128;

/// How much output may wait for one reader. It holds a listing of 20,000 NPCs.
inline constexpr std::size_t largest_backlog = std::size_t{4} * 1024 * 1024;

/// What one remote player may say to everyone in a second, so that no flood fills their backlogs.
inline constexpr std::size_t chat_lines_a_second = 20;
inline constexpr std::size_t chat_bytes_a_second = 8'192;

} // namespace troupe::server_stub
