#include "plugin/idtech3/players/mailbox.hpp"

#include "plugin/idtech3/engine/text.hpp"

namespace troupe::idtech3 {
namespace {

/// The rest of the engine's 64 is left to the game.
constexpr std::size_t window = 24;
/// Replies are long, and the engine sends each again in every packet until it is confirmed.
constexpr std::size_t reply_window = 6;
constexpr int reply_interval = 150;
/// A client shows it for 3 seconds.
constexpr int centre_interval = 2000;
constexpr int patience = 30'000;

constexpr std::size_t longest_print = 900;
constexpr std::size_t most_replies = 200;
constexpr std::size_t most_speech = 100;

std::string take_front(std::deque<std::string>& queue) {
    std::string front = std::move(queue.front());
    queue.pop_front();
    return front;
}

} // namespace

void Mailbox::post_reply(std::string_view line) {
    replies_cut_ = replies_cut_ && !replies_.empty();
    if (replies_cut_) {
        return;
    }
    for (const std::string& piece : wrapped(line, longest_print - 1)) {
        if (replies_.empty() || replies_.back().size() + piece.size() >= longest_print) {
            replies_.emplace_back();
        }
        replies_.back() += piece + '\n';
    }
    if (replies_.size() >= most_replies) {
        replies_.emplace_back("^3The rest is too long to send. The server console can show it.\n");
        replies_cut_ = true;
    }
}

void Mailbox::post_speech(std::string command) {
    if (speech_.size() == most_speech) {
        speech_.pop_front();
    }
    speech_.push_back(std::move(command));
}

void Mailbox::keep_in_centre(std::string text) {
    centre_changed_ = centre_changed_ || text != centre_;
    centre_ = std::move(text);
}

std::optional<std::string> Mailbox::take(int now) {
    const bool centre_fades = !centre_.empty() && now - last_centre_time_ >= centre_interval;
    if ((centre_changed_ || centre_fades) && unconfirmed_.size() < window) {
        centre_changed_ = false;
        last_centre_time_ = now;
        charge(1, now);
        return "cp \"" + centre_ + '"';
    }
    const bool reply_due =
        !replies_.empty() && (!last_reply_time_ || now - *last_reply_time_ >= reply_interval);
    // With speech always waiting there is never much room, so then a reply takes its turn too.
    if (reply_due && unconfirmed_.size() < (speech_.empty() ? reply_window : window)) {
        last_reply_time_ = now;
        charge(1, now);
        return "print \"" + take_front(replies_) + '"';
    }
    if (!speech_.empty() && unconfirmed_.size() < window / 2) {
        charge(1, now);
        return take_front(speech_);
    }
    return std::nullopt;
}

void Mailbox::charge(int commands, int now) {
    for (; commands > 0 && unconfirmed_.size() < 2 * window; --commands) {
        unconfirmed_.push_back(now);
    }
}

void Mailbox::confirm(int client_time) {
    while (!unconfirmed_.empty() && unconfirmed_.front() < client_time) {
        unconfirmed_.pop_front();
    }
}

bool Mailbox::asks_for_pause(int now) const {
    return unconfirmed_.size() >= window && now - unconfirmed_.front() < patience;
}

void Mailbox::begin_map() {
    keep_in_centre("");
    unconfirmed_.clear();
    last_reply_time_.reset();
}

} // namespace troupe::idtech3
