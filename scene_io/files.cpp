#include "scene_io/files.hpp"

#include "scene_io/encoding.hpp"

#include <fmt/format.h>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <ctime>

namespace troupe::scene_io {
namespace {

void check(const std::error_code& error) {
    if (error) {
        throw FileError{error.message()};
    }
}

void check(bool succeeded) {
    if (!succeeded) {
        check(std::error_code{errno, std::generic_category()});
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

/// A file beside `target` that is removed unless it is moved away.
class Temporary {
public:
    explicit Temporary(const fs::path& target)
        : path_{fmt::format("{}.{}.tmp", target.native(), ::getpid())} {
        ::unlink(path_.c_str());
    }
    Temporary(const Temporary&) = delete;
    Temporary& operator=(const Temporary&) = delete;
    ~Temporary() { ::unlink(path_.c_str()); }

    [[nodiscard]] const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

/// Writing past the limit on file size raises a signal that would end the server.
void check_size_limit(std::size_t size) {
    rlimit limit{};
    if (::getrlimit(RLIMIT_FSIZE, &limit) == 0 && size > limit.rlim_cur) {
        check(std::make_error_code(std::errc::file_too_large));
    }
}

void write_to_disk(const fs::path& path, std::string_view content) {
    check_size_limit(content.size());
    const Descriptor file{path, O_WRONLY | O_CREAT | O_EXCL};
    while (!content.empty()) {
        const ssize_t written = ::write(file.number(), content.data(), content.size());
        check(written >= 0 || errno == EINTR);
        content.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    check(::fsync(file.number()) == 0);
}

/// Makes a rename outlast a power cut. Some file systems cannot, and the file is whole anyway.
void flush_folder(const fs::path& folder) {
    const int number = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (number >= 0) {
        ::fsync(number);
        ::close(number);
    }
}

/// Links where it can and copies where it cannot, so that `path` is never missing.
void keep_backup(const fs::path& path) {
    const fs::path backup = path.native() + ".bak";
    const Temporary copy{backup};
    if (fs::is_symlink(path) || ::link(path.c_str(), copy.path().c_str()) != 0) {
        write_to_disk(copy.path(), read_start(path, std::string::npos));
    }
    move_file(copy.path(), backup);
}

} // namespace

std::string read_start(const fs::path& path, std::size_t most) {
    const Descriptor file{path, O_RDONLY | O_NONBLOCK};
    struct stat status {};
    check(::fstat(file.number(), &status) == 0);
    if (!S_ISREG(status.st_mode)) {
        throw FileError{S_ISDIR(status.st_mode) ? "It is a folder" : "It is not an ordinary file"};
    }
    std::string content(std::min(most, static_cast<std::size_t>(status.st_size)), '\0');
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

std::string read_text(const fs::path& path, std::size_t most) {
    constexpr std::size_t kilobyte = 1024;
    const std::string bytes = read_start(path, most + 1);
    if (bytes.size() > most) {
        const bool is_large = most >= kilobyte * kilobyte;
        throw FileError{fmt::format("It is larger than the limit of {} {}",
                                    most / kilobyte / (is_large ? kilobyte : 1),
                                    is_large ? "MiB" : "KiB")};
    }
    return decode_text(bytes);
}

void replace_file(const fs::path& path, std::string_view content, Backup backup) {
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    check(error);
    const Temporary temporary{path};
    write_to_disk(temporary.path(), content);
    if (backup == Backup::keep && file_exists(path)) {
        keep_backup(path);
    }
    move_file(temporary.path(), path);
    flush_folder(path.parent_path());
}

void move_file(const fs::path& from, const fs::path& to) {
    check(::rename(from.c_str(), to.c_str()) == 0 || (errno == ENOENT && !file_exists(from)));
}

void remove_file(const fs::path& path) {
    check(::unlink(path.c_str()) == 0 || errno == ENOENT);
}

void remove_leftovers(const fs::path& folder) {
    // A newer one may be that of another server, which shares the folder.
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours{1};
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; entry != fs::directory_iterator{};
         entry.increment(error)) {
        const fs::path& path = entry->path();
        const std::string process = path.stem().extension();
        const std::string target = path.stem().stem().extension();
        const bool is_ours =
            path.extension() == ".tmp" && process.size() > 1 &&
            process.find_first_not_of("0123456789", 1) == std::string::npos &&
            (target == ".scene" || target == ".bak" || target == ".new" || target == ".txt");
        if (is_ours && entry->last_write_time(error) < long_ago && !error) {
            ::unlink(path.c_str());
        }
    }
}

bool file_exists(const fs::path& path) {
    return ::access(path.c_str(), F_OK) == 0;
}

std::string time_written(const fs::path& path) {
    struct stat status {};
    std::tm local{};
    check(::stat(path.c_str(), &status) == 0 && ::localtime_r(&status.st_mtime, &local) != nullptr);
    return fmt::format("{}-{:02}-{:02} {:02}:{:02}", local.tm_year + 1900, local.tm_mon + 1,
                       local.tm_mday, local.tm_hour, local.tm_min);
}

} // namespace troupe::scene_io
