#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace troupe::server_stub {

struct Setting {
    std::string name;
    std::string value;
};

/// The command line. Times are in milliseconds.
struct Options {
    std::optional<std::string> script;
    std::optional<std::string> scene;
    std::optional<std::string> plugin;
    std::optional<std::string> game_folder;
    std::optional<std::string> map;
    std::string data_folder;
    std::vector<Setting> settings;
    bool json = false;
    std::uint64_t seed = 1;
    std::int64_t frame_length = 50;
    std::optional<std::uint16_t> port;
    std::optional<std::uint16_t> web_port;
    std::optional<std::uint32_t> max_bodies;
    std::optional<std::int64_t> play_time;
};

/// Empty after printing the help or the version. Throws a Failure for a bad flag.
std::optional<Options> parse_options(int count, const char* const* arguments);

} // namespace troupe::server_stub
