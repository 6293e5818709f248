#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace troupe::tests {

struct Outcome {
    int status = 0; ///< The exit status, or 128 and the signal that ended the process.
    std::string output;
    std::string errors;
};

/// A child process on pipes. Every wait has a deadline, and throws with the child's output when
/// the deadline passes. A child that is still running at the end is killed.
class Process {
public:
    /// The first word is the program: a path, or a name to look for in PATH.
    explicit Process(std::vector<std::string> command);
    ~Process();
    Process(const Process&) = delete;
    Process(Process&&) = delete;
    Process& operator=(const Process&) = delete;
    Process& operator=(Process&&) = delete;

    /// Writes to the child's input, collecting its output meanwhile so that neither side blocks.
    void send(std::string_view text);
    /// Waits for `part` on standard output, or on standard error, beyond what earlier waits found.
    /// Returns the rest of its line, from `part` on.
    std::string wait_for_output(std::string_view part);
    std::string wait_for_error(std::string_view part);
    void signal(int number) const;
    /// Closes the child's input and waits for it to end.
    Outcome finish();

    [[nodiscard]] pid_t id() const { return id_; }

private:
    struct Stream {
        int pipe = -1;
        std::string text;
        std::size_t searched = 0;
    };

    std::string wait_for(Stream& stream, std::string_view part);
    void exchange_until(const std::function<bool()>& done, std::string_view what);
    void write_some();
    static void read_some(Stream& stream);

    pid_t id_ = -1;
    Stream input_;
    Stream output_;
    Stream errors_;
};

/// Runs a program to its end.
Outcome run_program(std::vector<std::string> command, std::string_view input = {});

} // namespace troupe::tests
