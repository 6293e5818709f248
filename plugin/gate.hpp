#pragma once

#include "plugin/instance.hpp"

namespace troupe::plugin {

/// The way into an instance. It stops exceptions, delivers what each call has caused, and makes
/// calls that the host makes meanwhile wait their turn.
class Gate {
public:
    explicit Gate(const troupe_host& host) : log_{host}, instance_{host, log_} {}

    [[nodiscard]] Instance& instance() { return instance_; }
    [[nodiscard]] bool busy() const { return busy_; }

    /// Runs `work` and delivers all that follows from it. Does nothing from inside another call.
    void run(const auto& work) {
        if (!busy_) {
            busy_ = true;
            guard(work);
            drain();
            busy_ = false;
        }
    }

    /// The same, but from inside another call `work` is queued, so it must own what it uses.
    void run_or_queue(std::function<void()> work) {
        queued_.push_back(std::move(work));
        run([] {});
    }

    /// Runs `work` at once. False if it threw, which is logged.
    bool guard(const auto& work) noexcept {
        try {
            work();
            return true;
        } catch (const std::exception& failure) {
            log_failure(failure.what());
        } catch (...) {
            log_failure("unknown exception");
        }
        return false;
    }

    /// Keeps a text for the host until the next one.
    const char* answer(std::optional<std::string> text);

    /// Ends the map, after the calls before this one.
    void close();
    /// True once it is closed and no call is under way: it may be deleted.
    [[nodiscard]] bool finished() const { return closed_ && !busy_; }

private:
    void drain();
    void log_failure(const char* cause) const noexcept;

    Log log_;
    Instance instance_;
    std::deque<std::function<void()>> queued_;
    std::optional<std::string> answer_;
    bool busy_ = false;
    bool closed_ = false;
};

} // namespace troupe::plugin
