#include "server_stub/io/output.hpp"

#include "server_stub/io/stop.hpp"
#include "server_stub/limits.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <climits>

namespace troupe::server_stub {
namespace {

bool is_writable(int file, int within_milliseconds) {
    pollfd watched{file, POLLOUT, 0};
    return poll(&watched, 1, within_milliseconds) > 0;
}

/// A writable pipe takes PIPE_BUF bytes without blocking. Making the descriptor non-blocking
/// would change it for every process that shares it. Whole lines keep two streams from mingling.
std::string_view next_piece(std::string_view text) {
    const std::string_view piece = text.substr(0, PIPE_BUF);
    const auto last_end = piece.rfind('\n');
    return last_end == std::string_view::npos ? piece : piece.substr(0, last_end + 1);
}

} // namespace

template <typename Ready>
void Output::write_while(Ready ready) {
    std::string_view rest = pending_;
    while (!rest.empty() && !error_ && ready()) {
        const std::string_view piece = next_piece(rest);
        const auto written = write(file_, piece.data(), piece.size());
        if (written >= 0) {
            rest.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EAGAIN && errno != EINTR) {
            error_.assign(errno, std::generic_category());
        }
    }
    pending_.erase(0, error_ ? pending_.size() : pending_.size() - rest.size());
}

void Output::write_line(std::string_view line) {
    if (pending_.size() >= largest_backlog) {
        flush();
    }
    if (pending_.size() >= largest_backlog) {
        ++lines_lost_;
    } else if (!error_) {
        pending_.append(line).push_back('\n');
    }
}

void Output::flush() {
    if (pending_.empty()) {
        return;
    }
    if (overlay_ != nullptr) {
        overlay_->hide();
    }
    write_while([this] {
        return is_writable(file_, 0) ||
               (slow_reader_ == SlowReader::holds_up && stop::wait_for(file_, POLLOUT));
    });
    if (overlay_ != nullptr) {
        overlay_->show();
    }
}

void Output::finish() {
    constexpr int patience = 1000;
    flush();
    write_while([this] { return is_writable(file_, patience); });
    pending_.clear();
}

} // namespace troupe::server_stub
