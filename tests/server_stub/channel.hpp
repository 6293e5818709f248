// The test's end of a connection or of a terminal.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace troupe::tests {

/// Owns a descriptor. Every wait has a deadline, and throws with the unread text when it passes.
class Channel {
public:
    explicit Channel(int file);
    ~Channel();
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;

    void send(std::string_view bytes) const;
    /// Sends as much as fits without waiting. False if the other side has gone.
    [[nodiscard]] bool offer(std::string_view bytes) const;
    /// Waits for room to send, or for the other side to go.
    void wait_for_room() const;

    /// All that came since the last read, up to and including `part`.
    std::string read_through(std::string_view part);
    std::string read_to_end();

    void hang_up();
    [[nodiscard]] int file() const { return file_; }

private:
    void wait_for(short events) const;
    bool receive();

    int file_;
    std::string unread_;
};

/// A socket that is connected to that port of 127.0.0.1.
int connect_to(std::uint16_t port);

/// The keyboard and screen side of a new pseudo-terminal, 80 columns wide.
int open_terminal();

} // namespace troupe::tests
