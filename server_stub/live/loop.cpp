#include "server_stub/live/loop.hpp"

#include "server_stub/io/stop.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

namespace troupe::server_stub {

using boost::system::error_code;

Loop::Loop(Server& server, std::int64_t frame_length, std::function<void()> flush)
    : server_(server), frame_length_(frame_length), flush_(std::move(flush)),
      stop_request_(context_, dup(stop::descriptor())), input_(context_, dup(STDIN_FILENO)) {
    schedule_frame();
    // Waking the loop is all that this has to do.
    stop_request_.async_wait(Descriptor::wait_read, [](error_code /*any*/) {});
}

void Loop::run_until(const std::function<bool()>& condition) {
    for (flush_(); !condition() && !stop::requested(); flush_()) {
        context_.run_one();
    }
}

void Loop::run_for(std::int64_t milliseconds) {
    const World& world = server_.world();
    waiting_ = true;
    run_until([&world, end = world.time + milliseconds] { return world.time >= end; });
    waiting_ = false;
}

bool Loop::run_until_input() {
    // Asio makes the descriptor non-blocking, and the shell that shares it would be left so.
    const int flags = fcntl(STDIN_FILENO, F_GETFL);
    input_ready_ = false;
    // A plain file cannot be waited for. That error means ready, too.
    input_.async_wait(Descriptor::wait_read, [this](error_code /*any*/) { input_ready_ = true; });
    fcntl(STDIN_FILENO, F_SETFL, flags);
    run_until([this] { return input_ready_; });
    return !stop::requested();
}

// After a pause, such as Ctrl-Z, the game goes on where it was and does not race to catch up.
void Loop::schedule_frame() {
    frame_timer_.expires_at(std::max(frame_timer_.expiry() + frame_length_, Clock::now()));
    frame_timer_.async_wait([this](error_code cancelled) {
        if (!cancelled) {
            run_frames();
            schedule_frame();
        }
    });
}

// A machine that cannot keep up drops frames, so that connections are still served.
void Loop::run_frames() {
    const auto deadline = Clock::now() + frame_length_;
    const double speed = server_.world().speed;
    for (frames_owed_ += speed == 0 && waiting_ ? 1 : speed; frames_owed_ >= 1; frames_owed_ -= 1) {
        server_.run_frame(frame_length_.count());
        while (!actions_.empty() && actions_.begin()->first <= server_.world().time) {
            actions_.extract(actions_.begin()).mapped()();
        }
        if (Clock::now() >= deadline) {
            frames_owed_ = 0;
            return;
        }
    }
}

} // namespace troupe::server_stub
