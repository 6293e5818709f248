#include "server_stub/io/input_file.hpp"

#include "server_stub/failure.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace troupe::server_stub {

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      file_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (file_ < 0) {
        fail();
    }
}

InputFile::~InputFile() {
    if (file_ != STDIN_FILENO) {
        close(file_);
    }
}

std::optional<std::string> InputFile::read_line(const Wait& wait) {
    auto line = splitter_.next();
    while (!line && !splitter_.finished() && wait(file_)) {
        read_more();
        line = splitter_.next();
    }
    return line;
}

void InputFile::read_more() {
    std::array<char, 4096> bytes{};
    const auto count = read(file_, bytes.data(), bytes.size());
    if (count > 0) {
        splitter_.feed({bytes.data(), static_cast<std::size_t>(count)});
    } else if (count == 0) {
        splitter_.finish();
    } else if (errno != EAGAIN && errno != EINTR) {
        fail();
    }
}

void InputFile::fail() const {
    const std::string cause = std::generic_category().message(errno);
    throw Failure(exit_bad_usage, "cannot read " + name_ + ": " + cause);
}

} // namespace troupe::server_stub
