#include "server_stub/run/loop.hpp"

#include "server_stub/io/stop.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/steady_timer.hpp>

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <utility>

namespace troupe::server_stub {

namespace asio = boost::asio;
using boost::system::error_code;
using Clock = std::chrono::steady_clock;
using Descriptor = asio::posix::stream_descriptor;

struct Loop::State {
    State(Server& game, std::int64_t length, std::function<void()> flush_output)
        : server(game), frame_length(length), flush(std::move(flush_output)) {}

    // After a pause, such as Ctrl-Z, the game goes on where it was and does not race to catch up.
    void schedule_frame() {
        frame_timer.expires_at(
            std::max(frame_timer.expiry() + std::chrono::milliseconds(frame_length), Clock::now()));
        frame_timer.async_wait([this](error_code cancelled) {
            if (!cancelled) {
                run_frames();
                schedule_frame();
            }
        });
    }

    // A machine that cannot keep up drops frames, so that connections are still served.
    void run_frames() {
        const auto deadline = Clock::now() + std::chrono::milliseconds(frame_length);
        const double speed = server.world().speed;
        for (frames_owed += speed == 0 && waiting ? 1 : speed; frames_owed >= 1; frames_owed -= 1) {
            server.run_frame(frame_length);
            run_due_actions();
            frames_owed = Clock::now() < deadline ? frames_owed : 1;
        }
    }

    void run_due_actions() {
        while (!actions.empty() && actions.begin()->first <= server.world().time) {
            actions.extract(actions.begin()).mapped()();
        }
    }

    template <typename Condition>
    void run_until(Condition condition) {
        for (flush(); !condition() && !stop::requested(); flush()) {
            context.run_one();
        }
    }

    Server& server;
    std::int64_t frame_length;
    std::function<void()> flush;
    asio::io_context context{1};
    asio::steady_timer frame_timer{context, Clock::now()};
    Descriptor stop_request{context, dup(stop::descriptor())};
    Descriptor input{context, dup(STDIN_FILENO)};
    bool input_ready = false;
    bool waiting = false; ///< The prompt waits for time to pass, which even a pause must allow.
    double frames_owed = 0;
    std::multimap<std::int64_t, std::function<void()>> actions;
};

Loop::Loop(Server& server, std::int64_t frame_length, std::function<void()> flush)
    : state_(std::make_unique<State>(server, frame_length, std::move(flush))) {
    state_->schedule_frame();
    // Waking the loop is all that this has to do.
    state_->stop_request.async_wait(Descriptor::wait_read, [](error_code /*any*/) {});
}

Loop::~Loop() = default;

void Loop::run_for(std::int64_t milliseconds) {
    const World& world = state_->server.world();
    state_->waiting = true;
    state_->run_until([&world, end = world.time + milliseconds] { return world.time >= end; });
    state_->waiting = false;
}

bool Loop::run_until_input() {
    // Asio makes the descriptor non-blocking, and the shell that shares it would be left so.
    const int flags = fcntl(STDIN_FILENO, F_GETFL);
    state_->input_ready = false;
    // A plain file cannot be waited for. That error means ready, too.
    state_->input.async_wait(Descriptor::wait_read,
                             [this](error_code /*any*/) { state_->input_ready = true; });
    fcntl(STDIN_FILENO, F_SETFL, flags);
    state_->run_until([this] { return state_->input_ready; });
    return !stop::requested();
}

void Loop::run_until_stopped() {
    state_->run_until([] { return false; });
}

void Loop::at(std::int64_t time, std::function<void()> action) {
    state_->actions.emplace(time, std::move(action));
}

asio::io_context& Loop::context() {
    return state_->context;
}

} // namespace troupe::server_stub
