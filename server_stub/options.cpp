#include "server_stub/options.hpp"

#include "base/number.hpp"
#include "server_stub/failure.hpp"
#include "server_stub/limits.hpp"
#include "server_stub/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <cstdlib>
#include <limits>

namespace troupe::server_stub {
namespace {

/// CLI11's own conversion reads 010 as octal and lets a negative number wrap round.
template <typename Number, typename Target>
CLI::Option* add_number(CLI::App& app, const std::string& flag, Target& target,
                        const std::string& help, Number least = 0,
                        Number most = std::numeric_limits<Number>::max()) {
    const auto store = [&target, flag, least, most](const std::string& word) {
        const auto number = to_number<Number>(word);
        if (!number || *number < least || *number > most) {
            throw Failure(exit_bad_usage,
                          fmt::format("{} needs a whole number from {} to {}, not '{}'", flag,
                                      least, most, excerpt(word)));
        }
        target = *number;
    };
    return app.add_option_function<std::string>(flag, store, help)->type_name("N");
}

template <typename Target>
CLI::Option* add_path(CLI::App& app, const std::string& flag, Target& target,
                      const std::string& help) {
    const auto store = [&target, flag](const std::string& path) {
        if (path.empty()) {
            throw Failure(exit_bad_usage, flag + " needs a path");
        }
        target = path;
    };
    return app.add_option_function<std::string>(flag, store, help)->type_name("FILE");
}

void add_settings(CLI::App& app, std::vector<Setting>& settings) {
    const auto store = [&settings](const std::string& word) {
        const auto equals = word.find('=');
        if (equals == std::string::npos || equals == 0) {
            throw Failure(exit_bad_usage,
                          fmt::format("--set needs KEY=VALUE, not '{}'", excerpt(word)));
        }
        settings.push_back({word.substr(0, equals), word.substr(equals + 1)});
    };
    app.add_option("--set", "Change a plugin setting; may repeat")
        ->type_name("KEY=VALUE")
        ->take_all()
        ->each(store);
}

void declare_flags(CLI::App& app, Options& options) {
    app.option_defaults()->take_last();
    app.set_version_flag("--version", "troupe-stub " TROUPE_VERSION);
    auto* script = add_path(app, "--script", options.script,
                            "Play this file (- is standard input) in simulated time, then exit");
    app.add_flag("--json", options.json, "Print one JSON event a line");
    add_path(app, "--data", options.data_folder, "The data folder (~/.local/share/troupe)")
        ->type_name("DIR");
    auto* map = add_path(app, "--map", options.map, "Start on this map (stub)")->type_name("NAME");
    add_path(app, "--game-dir", options.game_folder,
             "Walk on real maps, from the .pk3 files in this folder")
        ->type_name("DIR")
        ->needs(map);
    add_path(app, "--scene", options.scene, "Load this scene file first");
    add_settings(app, options.settings);
    add_number<std::uint64_t>(app, "--seed", options.seed, "The random seed (1)");
    add_number<std::int64_t>(app, "--frame-ms", options.frame_length, "The length of a frame (50)",
                             1, longest_frame);
    add_number<std::uint16_t>(app, "--listen", options.port,
                              "Let players connect to 127.0.0.1; 0 picks a port")
        ->type_name("PORT")
        ->excludes(script);
    add_number<std::uint16_t>(app, "--web", options.web_port,
                              "Serve the rehearsal stage to a browser; without a port, pick one")
        ->type_name("[PORT]")
        ->expected(0, 1)
        ->default_str("0")
        ->excludes(script);
    add_number<std::int64_t>(app, "--play", options.play_time,
                             "Run in real time for so long, then prompt or, with no terminal, exit",
                             0, longest_wait)
        ->type_name("MS")
        ->excludes(script);
    add_number<std::uint32_t>(app, "--max-bodies", options.max_bodies,
                              "Have at most so many bodies (no limit)");
    add_path(app, "--plugin", options.plugin, "Load this library in place of the stub's own");
}

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::string default_data_folder() {
    // The XDG base directory rules say to ignore a relative path.
    if (const auto folder = environment("XDG_DATA_HOME"); folder.starts_with('/')) {
        return folder + "/troupe";
    }
    if (const auto home = environment("HOME"); !home.empty()) {
        return home + "/.local/share/troupe";
    }
    throw Failure(exit_bad_usage, "HOME is not set, so name a data folder with --data");
}

} // namespace

std::optional<Options> parse_options(int count, const char* const* arguments) {
    Options options;
    CLI::App app("A small game server in which to rehearse and test Troupe's NPCs.", "troupe-stub");
    declare_flags(app, options);
    try {
        app.parse(count, arguments);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw Failure(exit_bad_usage, fmt::format("{} (--help lists the flags)", error.what()));
    }
    if (options.web_port) {
        // The page shows the whole map, and not only what is near a player.
        options.settings.insert(options.settings.begin(),
                                {{"speech_range", "0"}, {"presence_range", "0"}});
    }
    if (options.data_folder.empty()) {
        options.data_folder = default_data_folder();
    }
    return options;
}

} // namespace troupe::server_stub
