#include "server_stub/lines/line_splitter.hpp"

#include "server_stub/limits.hpp"

#include <utility>

namespace troupe::server_stub {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
/// Still too long after losing a mark and a CR.
constexpr std::size_t most_kept = longest_line + utf8_mark.size() + 2;

} // namespace

void LineSplitter::feed(std::string_view bytes) {
    while (true) {
        const auto end = bytes.find('\n');
        partial_ += bytes.substr(0, end).substr(0, most_kept - partial_.size());
        if (end == std::string_view::npos) {
            return;
        }
        end_line();
        bytes.remove_prefix(end + 1);
    }
}

void LineSplitter::finish() {
    if (!partial_.empty()) {
        end_line();
    }
    finished_ = true;
}

std::optional<std::string> LineSplitter::next() {
    if (lines_.empty()) {
        return std::nullopt;
    }
    std::string line = std::move(lines_.front());
    lines_.pop_front();
    return line;
}

void LineSplitter::end_line() {
    if (std::exchange(first_line_, false) && partial_.starts_with(utf8_mark)) {
        partial_.erase(0, utf8_mark.size());
    }
    if (partial_.ends_with('\r')) {
        partial_.pop_back();
    }
    lines_.push_back(std::exchange(partial_, {}));
}

} // namespace troupe::server_stub
