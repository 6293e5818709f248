#include "scene_io/disk/disk.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace troupe::scene_io {
namespace {

void check(bool succeeded) {
    if (!succeeded) {
        throw FileError{std::generic_category().message(errno)};
    }
}

class Descriptor {
public:
    Descriptor(const fs::path& path, int flags)
        : number_{::open(path.c_str(), flags | O_CLOEXEC, 0666)} {
        check(number_ >= 0);
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { ::close(number_); }

    [[nodiscard]] int number() const { return number_; }

private:
    int number_;
};

/// Writing past the limit on file size raises a signal that would end the server.
void check_size_limit(std::size_t size) {
    rlimit limit{};
    if (::getrlimit(RLIMIT_FSIZE, &limit) == 0 && size > limit.rlim_cur) {
        throw FileError{std::generic_category().message(EFBIG)};
    }
}

} // namespace

std::string read_start(const fs::path& path, std::size_t most) {
    const Descriptor file{path, O_RDONLY | O_NONBLOCK};
    struct stat status {};
    check(::fstat(file.number(), &status) == 0);
    if (!S_ISREG(status.st_mode)) {
        throw FileError{S_ISDIR(status.st_mode) ? "It is a folder" : "It is not an ordinary file"};
    }
    std::string content(static_cast<std::size_t>(std::min<std::uint64_t>(
                            most, static_cast<std::uint64_t>(status.st_size))),
                        '\0');
    std::size_t filled = 0;
    while (filled < content.size()) {
        const ssize_t got = ::read(file.number(), &content[filled], content.size() - filled);
        check(got >= 0 || errno == EINTR);
        if (got == 0) {
            content.resize(filled);
        }
        filled += static_cast<std::size_t>(std::max<ssize_t>(got, 0));
    }
    return content;
}

void write_new_file(const fs::path& path, std::string_view content) {
    check_size_limit(content.size());
    const Descriptor file{path, O_WRONLY | O_CREAT | O_EXCL};
    while (!content.empty()) {
        const ssize_t written = ::write(file.number(), content.data(), content.size());
        check(written >= 0 || errno == EINTR);
        content.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    check(::fsync(file.number()) == 0);
}

bool link_file(const fs::path& path, const fs::path& second_name) {
    return !fs::is_symlink(path) && ::link(path.c_str(), second_name.c_str()) == 0;
}

void move_file(const fs::path& from, const fs::path& to) {
    check(::rename(from.c_str(), to.c_str()) == 0 || (errno == ENOENT && !file_exists(from)));
}

void flush_folder(const fs::path& folder) {
    const int number = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (number >= 0) {
        ::fsync(number);
        ::close(number);
    }
}

void remove_file(const fs::path& path) {
    check(::unlink(path.c_str()) == 0 || errno == ENOENT);
}

bool file_exists(const fs::path& path) {
    return ::access(path.c_str(), F_OK) == 0;
}

std::tm local_time_written(const fs::path& path) {
    struct stat status {};
    std::tm local{};
    check(::stat(path.c_str(), &status) == 0 && ::localtime_r(&status.st_mtime, &local) != nullptr);
    return local;
}

} // namespace troupe::scene_io
