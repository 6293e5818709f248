#pragma once

#include <deque>
#include <optional>
#include <string>

namespace troupe::idtech3 {

/// What waits to be sent to one player. The engine drops a client that is 64 commands behind and
/// tells nobody how far behind it is, so that is judged from the clock in the client's own input.
/// Times are the server's milliseconds.
class Mailbox {
public:
    /// `line` is safe inside quotes. Of an endless listing, the end is left out.
    void post_reply(std::string_view line);
    /// A whole server command. It does not wait for a long listing, but gives way to newer speech.
    void post_speech(std::string command);
    /// `text` is safe inside quotes. It stays in the middle of the screen until the next one.
    void keep_in_centre(std::string text);
    /// Wipes what else the client shows there.
    void redraw_centre() { centre_changed_ = true; }

    /// The next server command, if it is time for one.
    std::optional<std::string> take(int now);

    /// The engine has sent `commands` more on Troupe's account.
    void charge(int commands, int now);
    /// The client has seen all that was sent before `client_time`.
    void confirm(int client_time);
    /// Whether others should wait before they cause more commands. A client that has been silent
    /// for very long is probably gone, and holds up nobody.
    [[nodiscard]] bool asks_for_pause(int now) const;

    /// A map starts, with a new clock. Replies and speech that are still to be sent stay.
    void begin_map();

private:
    std::deque<std::string> speech_;
    std::deque<std::string> replies_; ///< Each holds as many lines as fit one command.
    bool replies_cut_ = false;
    std::deque<int> unconfirmed_; ///< When each command was sent.
    std::optional<int> last_reply_time_;
    std::string centre_;
    bool centre_changed_ = false;
    int last_centre_time_ = 0;
};

} // namespace troupe::idtech3
