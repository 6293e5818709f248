#pragma once

#include "server_stub/lines/line_splitter.hpp"

#include <functional>
#include <optional>
#include <string>

namespace troupe::server_stub {

/// A file of lines, open for as long as this lives.
class InputFile {
public:
    /// Returns when the descriptor can be read, or with false when the program is to stop.
    using Wait = std::function<bool(int file)>;

    /// `-` is standard input. Throws a Failure if the file cannot be opened.
    explicit InputFile(const std::string& path);
    ~InputFile();
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;

    /// Empty at the end of the file, or when `wait` gives up.
    std::optional<std::string> read_line(const Wait& wait);

    /// For messages.
    [[nodiscard]] const std::string& name() const { return name_; }

private:
    void read_more();
    [[noreturn]] void fail() const;

    std::string name_;
    int file_;
    LineSplitter splitter_;
};

} // namespace troupe::server_stub
