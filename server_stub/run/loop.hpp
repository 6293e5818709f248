#pragma once

#include "server_stub/host/server.hpp"

#include <cstdint>
#include <functional>
#include <memory>

namespace boost::asio {
class io_context;
} // namespace boost::asio

namespace troupe::server_stub {

/// Real time: while one of its `run_` functions is active, frames run and connections are served.
/// Each of them also returns at a request to stop.
class Loop {
public:
    /// `flush` is called before anything that may sleep.
    Loop(Server& server, std::int64_t frame_length, std::function<void()> flush);
    ~Loop();
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;

    /// Until frames of at least that length in all have run.
    void run_for(std::int64_t milliseconds);
    /// True when standard input can be read.
    bool run_until_input();
    void run_until_stopped();

    /// Calls `action` once, after the first frame that ends at or past that time of the world.
    void at(std::int64_t time, std::function<void()> action);
    boost::asio::io_context& context();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace troupe::server_stub
