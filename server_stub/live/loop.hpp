#pragma once

#include "server_stub/host/server.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/steady_timer.hpp>

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>

namespace troupe::server_stub {

/// Real time: while one of its `run_` functions is active, frames run and connections are served.
/// Each of them also returns at a request to stop.
class Loop {
public:
    /// `flush` is called before anything that may sleep.
    Loop(Server& server, std::int64_t frame_length, std::function<void()> flush);
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;

    void run_until(const std::function<bool()>& condition);
    /// Until frames of at least that length in all have run.
    void run_for(std::int64_t milliseconds);
    /// True when standard input can be read.
    bool run_until_input();

    /// Calls `action` once, after the first frame that ends at or past that time of the world.
    void at(std::int64_t time, std::function<void()> action) {
        actions_.emplace(time, std::move(action));
    }
    boost::asio::io_context& context() { return context_; }

private:
    using Clock = std::chrono::steady_clock;
    using Descriptor = boost::asio::posix::stream_descriptor;

    void schedule_frame();
    void run_frames();

    Server& server_;
    std::chrono::milliseconds frame_length_;
    std::function<void()> flush_;
    boost::asio::io_context context_{1};
    boost::asio::steady_timer frame_timer_{context_, Clock::now()};
    Descriptor stop_request_;
    Descriptor input_;
    bool input_ready_ = false;
    bool waiting_ = false; ///< The prompt waits for time to pass, which even a pause must allow.
    double frames_owed_ = 0;
    std::multimap<std::int64_t, std::function<void()>> actions_;
};

} // namespace troupe::server_stub
