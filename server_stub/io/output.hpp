#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <system_error>

namespace troupe::server_stub {

/// Something on the screen that must make way for output, such as a half-typed line.
class Overlay {
public:
    virtual ~Overlay() = default;
    virtual void hide() = 0;
    virtual void show() = 0;
};

/// Buffered lines for a descriptor. A reader who has stalled never keeps the program from ending.
class Output {
public:
    enum class SlowReader {
        holds_up,   ///< Writing waits, and nothing is lost.
        loses_lines ///< Writing never waits, and lines beyond `largest_backlog` are only counted.
    };

    Output(int file, SlowReader slow_reader) : file_(file), slow_reader_(slow_reader) {}
    ~Output() { finish(); }
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;

    void write_line(std::string_view line);
    void flush();
    /// Flushes, and then gives up on what is left once the reader takes nothing for a second.
    void finish();

    void set_overlay(Overlay* overlay) { overlay_ = overlay; }
    /// Why a write failed. Nothing is written after that.
    [[nodiscard]] std::error_code error() const { return error_; }
    [[nodiscard]] std::size_t lines_lost() const { return lines_lost_; }

private:
    template <typename Ready>
    void write_while(Ready ready);

    int file_;
    SlowReader slow_reader_;
    Overlay* overlay_ = nullptr;
    std::string pending_;
    std::error_code error_;
    std::size_t lines_lost_ = 0;
};

} // namespace troupe::server_stub
