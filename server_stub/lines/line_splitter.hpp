#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>

namespace troupe::server_stub {

/// Cuts a stream of bytes into lines, without their LF or CRLF and without a leading UTF-8 mark.
/// Of an overlong line it keeps little more than `longest_line`: enough to tell that it was.
class LineSplitter {
public:
    void feed(std::string_view bytes);
    /// The stream is over, so what is left is a line too.
    void finish();

    std::optional<std::string> next();
    [[nodiscard]] bool finished() const { return finished_; }

private:
    void end_line();

    std::deque<std::string> lines_;
    std::string partial_;
    bool first_line_ = true;
    bool finished_ = false;
};

} // namespace troupe::server_stub
