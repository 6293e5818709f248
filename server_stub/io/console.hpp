#pragma once

#include "server_stub/events/prose.hpp"
#include "server_stub/events/publisher.hpp"
#include "server_stub/io/output.hpp"
#include "server_stub/options.hpp"

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string_view>

namespace troupe::server_stub {

/// What the person or program that started the stub sees: events on standard output, and the log.
class Console {
public:
    Console(const Options& options, Publisher& publisher);

    /// Whether lines are typed at an editable prompt.
    [[nodiscard]] bool has_prompt() const { return has_prompt_; }
    Output& output() { return output_; }

    void show(const Event& event);
    /// Shows an event, as prose, on standard error.
    void show_as_error(const Event& event);
    /// `level` is a TROUPE_LOG_*.
    void log(std::uint32_t level, std::string_view text);

    /// Requests a stop if standard output takes no more.
    void flush();
    /// Writes all that is left. Throws a Failure if standard output failed, unless its reader left.
    void finish();

private:
    bool append_to_log_file(std::string_view line);

    bool json_;
    bool has_page_;
    bool has_prompt_;
    Colours colours_;
    Output errors_;
    Output output_;
    std::filesystem::path log_path_;
    std::ofstream log_file_;
    Publisher::Subscription subscription_;
};

} // namespace troupe::server_stub
