#include "server_stub/io/console.hpp"

#include "server_stub/events/json.hpp"
#include "server_stub/failure.hpp"
#include "server_stub/io/stop.hpp"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <ctime>

namespace troupe::server_stub {
namespace {

bool is_terminal(int file) {
    return isatty(file) != 0;
}

Colours terminal_colours() {
    const char* no_colour = std::getenv("NO_COLOR");
    const bool unwanted = no_colour != nullptr && *no_colour != '\0';
    return is_terminal(STDOUT_FILENO) && !unwanted ? Colours::ansi : Colours::dropped;
}

/// Remote players must not wait for whoever reads the stub's own output.
Output::SlowReader slow_reader(const Options& options, bool has_prompt) {
    return (options.port || options.web_port) && !has_prompt ? Output::SlowReader::loses_lines
                                                             : Output::SlowReader::holds_up;
}

/// One screen shows the replies and speech of every local player, so it says whose they are.
std::string addressee(const Event& event) {
    const bool addressed = std::holds_alternative<events::Reply>(event.details) ||
                           std::holds_alternative<events::Speech>(event.details);
    if (!addressed || event.owner == nullptr || event.owner->name == first_player_name) {
        return {};
    }
    return fmt::format("(to {}) ", event.owner->name);
}

/// A town's comings and goings would scroll the page's address away.
bool is_shown_on_the_map(const Event& event) {
    return std::holds_alternative<events::Spawn>(event.details) ||
           std::holds_alternative<events::Despawn>(event.details) ||
           std::holds_alternative<events::Arrive>(event.details) ||
           std::holds_alternative<events::Emote>(event.details) ||
           std::holds_alternative<events::Speech>(event.details);
}

} // namespace

Console::Console(const Options& options, Publisher& publisher)
    : json_(options.json), has_page_(options.web_port.has_value()),
      has_prompt_(!options.script && !options.json && is_terminal(STDIN_FILENO) &&
                  is_terminal(STDOUT_FILENO)),
      colours_(terminal_colours()), errors_(STDERR_FILENO, slow_reader(options, has_prompt_)),
      output_(STDOUT_FILENO, slow_reader(options, has_prompt_)),
      log_path_(std::filesystem::path(options.data_folder) / "troupe.log"),
      subscription_(publisher, [this](const Event& event) { show(event); }) {}

void Console::show(const Event& event) {
    if (json_) {
        output_.write_line(as_json(event));
        return;
    }
    const bool remote = event.owner != nullptr && event.owner->remote;
    const bool on_screen = has_prompt_ && std::holds_alternative<events::Input>(event.details);
    if (!remote && !on_screen && !(has_page_ && is_shown_on_the_map(event))) {
        output_.write_line(addressee(event) + as_prose(event, colours_));
    }
}

void Console::show_as_error(const Event& event) {
    errors_.write_line(as_prose(event, Colours::dropped));
}

void Console::log(std::uint32_t level, std::string_view text) {
    const std::string line = as_log_line(level, text);
    if (!has_prompt_) {
        errors_.write_line(line);
    } else if (!append_to_log_file(line) || level == TROUPE_LOG_ERROR) {
        output_.write_line(line);
    }
}

void Console::flush() {
    output_.flush();
    errors_.flush();
    if (output_.error()) {
        stop::request(SIGPIPE);
    }
}

void Console::finish() {
    flush();
    output_.finish();
    if (output_.lines_lost() > 0) {
        errors_.write_line(fmt::format("troupe-stub: standard output was read too slowly and "
                                       "lost {} lines",
                                       output_.lines_lost()));
    }
    errors_.finish();
    const bool reader_left = output_.error() == std::errc::broken_pipe ||
                             (has_prompt_ && output_.error() == std::errc::io_error);
    if (output_.error() && !reader_left) {
        throw Failure(exit_failed, "cannot write to standard output: " + output_.error().message());
    }
}

bool Console::append_to_log_file(std::string_view line) {
    if (!log_file_.is_open()) {
        std::error_code shows_when_opening;
        std::filesystem::create_directories(log_path_.parent_path(), shows_when_opening);
        log_file_.open(log_path_, std::ios::app);
    }
    log_file_ << fmt::format("{:%F %T} {}\n", fmt::localtime(std::time(nullptr)), line)
              << std::flush;
    return log_file_.good();
}

} // namespace troupe::server_stub
