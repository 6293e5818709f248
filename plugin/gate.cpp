#include "plugin/gate.hpp"

namespace troupe::plugin {

const char* Gate::answer(std::optional<std::string> text) {
    answer_ = std::move(text);
    return answer_ ? answer_->c_str() : nullptr;
}

void Gate::close() {
    closed_ = true;
    run_or_queue([this] { instance_.end_map(); });
}

// Each step takes its work off a queue before doing it, so one that throws is not tried again.
void Gate::drain() {
    const auto until_empty = [this] {
        do {
            while (!queued_.empty()) {
                const std::function<void()> work = std::move(queued_.front());
                queued_.pop_front();
                work();
            }
        } while (instance_.deliver_next());
    };
    while (!guard(until_empty)) {
    }
}

void Gate::log_failure(const char* cause) const noexcept {
    try {
        log_.write(Reply::error(fmt::format("Internal error: {}", cause)));
    } catch (...) {
        // Not even a line can be logged, and the game must go on.
    }
}

} // namespace troupe::plugin
