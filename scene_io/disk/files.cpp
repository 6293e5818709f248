#include "scene_io/disk/files.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <unistd.h>

namespace troupe::scene_io {
namespace {

/// A file beside `target` that is removed unless it is moved away.
class Temporary {
public:
    explicit Temporary(const fs::path& target)
        : path_{with_suffix(target, fmt::format(".{}.tmp", ::getpid()))} {
        remove();
    }
    Temporary(const Temporary&) = delete;
    Temporary& operator=(const Temporary&) = delete;
    ~Temporary() { remove(); }

    [[nodiscard]] const fs::path& path() const { return path_; }

private:
    void remove() const {
        std::error_code left_behind;
        fs::remove(path_, left_behind);
    }

    fs::path path_;
};

/// Links where it can and copies where it cannot, so that `path` is never missing.
void keep_backup(const fs::path& path) {
    const fs::path backup = with_suffix(path, ".bak");
    const Temporary copy{backup};
    if (!link_file(path, copy.path())) {
        write_new_file(copy.path(), read_start(path, std::string::npos));
    }
    move_file(copy.path(), backup);
}

std::string words_of(const std::tm& local) {
    return fmt::format("{}-{:02}-{:02} {:02}:{:02}", local.tm_year + 1900, local.tm_mon + 1,
                       local.tm_mday, local.tm_hour, local.tm_min);
}

} // namespace

fs::path with_suffix(fs::path path, std::string_view suffix) {
    path += suffix;
    return path;
}

std::string read_text(const fs::path& path, std::size_t most, Guess* guess) {
    constexpr std::size_t kilobyte = 1024;
    const std::string bytes = read_start(path, most + 1);
    if (bytes.size() > most) {
        const bool is_large = most >= kilobyte * kilobyte;
        throw FileError{fmt::format("It is larger than the limit of {} {}",
                                    most / kilobyte / (is_large ? kilobyte : 1),
                                    is_large ? "MiB" : "KiB")};
    }
    return decode_text(bytes, guess);
}

void replace_file(const fs::path& path, std::string_view content, Backup backup) {
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    if (error) {
        throw FileError{error.message()};
    }
    const Temporary temporary{path};
    write_new_file(temporary.path(), content);
    if (backup == Backup::keep && file_exists(path)) {
        keep_backup(path);
    }
    move_file(temporary.path(), path);
    flush_folder(path.parent_path());
}

void remove_leftovers(const fs::path& folder) {
    // A newer one may be that of another server, which shares the folder.
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours{1};
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; entry != fs::directory_iterator{};
         entry.increment(error)) {
        const fs::path& path = entry->path();
        const std::string process = text_from(path.stem().extension());
        const fs::path target = path.stem().stem().extension();
        const bool is_ours = path.extension() == ".tmp" && process.size() > 1 &&
                             process.find_first_not_of("0123456789", 1) == std::string::npos &&
                             (target == ".scene" || target == ".bak" || target == ".txt");
        if (is_ours && entry->last_write_time(error) < long_ago && !error) {
            fs::remove(path, error);
        }
    }
}

std::string time_written(const fs::path& path) {
    return words_of(local_time_written(path));
}

std::string time_now() {
    return words_of(fmt::localtime(std::time(nullptr)));
}

} // namespace troupe::scene_io
