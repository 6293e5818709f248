// troupe-faults <name>: saving, while the process is killed or the disk is hostile.

#include "tests/stress/strict_host.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <functional>
#include <iostream>
#include <utility>

namespace {

/// The disk is full after that many more calls that need room. Negative for never.
int calls_until_full = -1;

/// So that a kill comes after a save has begun, however slow the machine.
std::function<void()> on_first_write;

long unless_full(const auto& call) {
    if (on_first_write) {
        std::exchange(on_first_write, {})();
    }
    if (calls_until_full == 0) {
        errno = ENOSPC;
        return -1;
    }
    calls_until_full -= calls_until_full > 0 ? 1 : 0;
    return call();
}

} // namespace

// The library's calls come here.
#pragma GCC visibility push(default)
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" ssize_t write(int file, const void* bytes, size_t size) {
    // In pieces, so that a file can be cut short.
    const auto call = [&] { return syscall(SYS_write, file, bytes, std::min<size_t>(size, 4096)); };
    return file > STDERR_FILENO ? unless_full(call) : call();
}
extern "C" int fsync(int file) {
    return static_cast<int>(unless_full([&] { return syscall(SYS_fsync, file); }));
}
extern "C" int link(const char* from, const char* to) noexcept {
    return static_cast<int>(unless_full([&] { return linkat(AT_FDCWD, from, AT_FDCWD, to, 0); }));
}
extern "C" int rename(const char* from, const char* to) noexcept {
    return static_cast<int>(unless_full([&] { return renameat(AT_FDCWD, from, AT_FDCWD, to); }));
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
#pragma GCC visibility pop

namespace troupe::stress {
namespace {

namespace fs = std::filesystem;

/// A stage that is in the file `gate.scene` as `old_text`, and has been edited to `new_text`.
struct Edited : StrictHost {
    Edited() {
        for (int npc = 0; npc < 200; ++npc) {
            direct("spawn name \"Guard of the Watch\"");
        }
        old_text = saved();
        direct("scene save gate");
        direct("edit 1 name Changed");
        new_text = saved();
    }

    fs::path scenes = folder / "scenes";
    fs::path file = scenes / "gate.scene";
    std::string old_text;
    std::string new_text;
};

int status_of(const std::function<void()>& work_of_a_child) {
    const pid_t child = fork();
    if (child == 0) {
        work_of_a_child();
        _exit(0);
    }
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

void killed() {
    Edited host;
    std::mt19937 random{1};
    int new_ones = 0;
    for (int round = 0; round < 1000; ++round) {
        const itimerspec delay{
            .it_value = {.tv_nsec = 1 + static_cast<long>(random() % 8'000'000)}};
        const int status = status_of([&] {
            on_first_write = [&] {
                sigevent death{.sigev_signo = SIGKILL, .sigev_notify = SIGEV_SIGNAL};
                timer_t timer{};
                require(timer_create(CLOCK_MONOTONIC, &death, &timer) == 0 &&
                            timer_settime(timer, 0, &delay, nullptr) == 0,
                        "A timer can be set");
            };
            // It does nothing but save, by turns the one that the file does not have.
            for (bool is_new = read_file(host.file) == host.old_text;; is_new = !is_new) {
                host.direct(is_new ? "edit 1 name Changed" : "edit 1 name \"Guard of the Watch\"");
                host.direct("scene save gate");
            }
        });
        require(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL, "It was killed");
        for (const fs::path& path : {host.file, host.scenes / "gate.scene.bak"}) {
            const std::string text = read_file(path);
            require(text == host.old_text || text == host.new_text ||
                        (path != host.file && !fs::exists(path)),
                    "A scene is the old or the new one, whole", text);
        }
        for (const auto& entry : fs::directory_iterator{host.folder / "kept"}) {
            const std::string text =
                entry.path().extension() == ".scene" ? read_file(entry.path()) : host.old_text;
            require(text == host.old_text || text == host.new_text, "A kept version is whole",
                    text);
        }
        new_ones += read_file(host.file) == host.new_text ? 1 : 0;
    }
    int leftovers = 0;
    for (const auto& entry : fs::directory_iterator{host.scenes}) {
        leftovers += entry.path().extension() == ".tmp" ? 1 : 0;
    }
    require(leftovers > 0, "Some kills came in the middle of a save");
    std::cout << "1000 kills left " << new_ones << " new scenes, and " << leftovers
              << " unfinished files\n";
}

void leftovers() {
    Edited host;
    const auto is_kept = [&](const char* name, int hours_old) {
        write_file(host.scenes / name, "version 1");
        fs::last_write_time(host.scenes / name,
                            fs::file_time_type::clock::now() - std::chrono::hours{hours_old});
        host.plugin.begin_map(host.instance, "stress", 0);
        return fs::exists(host.scenes / name);
    };
    require(!is_kept("gate.scene.77.tmp", 2), "What a killed save left is removed");
    require(is_kept("gate.scene.78.tmp", 0), "Another server's save is left alone");
    require(is_kept("notes.tmp", 2) && is_kept("gate.scene.79", 2) && is_kept("draft.2024.tmp", 2),
            "Other files are left alone");
}

void full() {
    for (int calls = 0;; ++calls) {
        Edited host;
        calls_until_full = calls;
        const Reply reply = host.npc("scene save gate");
        const bool was_full = std::exchange(calls_until_full, -1) == 0;
        require(read_file(host.file) == (reply.is_refusal() ? host.old_text : host.new_text),
                "The file is what the reply says", reply.text);
        require(!reply.is_refusal() || reply.text.find("No space") != std::string::npos,
                "The cause is named", reply.text);
        for (const auto& entry : fs::directory_iterator{host.scenes}) {
            require(entry.path().extension() != ".tmp", "Nothing unfinished is left");
        }
        require(host.saved() == host.new_text, "The stage is as it was");
        if (!was_full) {
            require(calls > 5 && !reply.is_refusal(), "The disk was full at each step of a save");
            return;
        }
    }
}

void read_only() {
    Edited host;
    constexpr uid_t nobody = 65534;
    chmod(host.folder.c_str(), 0555);
    chmod(host.scenes.c_str(), 0555);
    chmod(host.file.c_str(), 0444);
    const int status = status_of([&] {
        require(geteuid() != 0 || setuid(nobody) == 0, "Root can become a user");
        for (const char* command : {"scene save gate", "scene save other", "scene auto gate"}) {
            const Reply reply = host.npc(command);
            require(reply.is_refusal() && reply.text.find("Permission denied") != std::string::npos,
                    "The cause is named", reply.text);
        }
        host.direct("edit 2 name Unsaved");
        require(host.npc("scene load gate").is_refusal(), "A load does not drop unsaved work");
        host.direct("scene load gate");
    });
    chmod(host.folder.c_str(), 0700);
    chmod(host.scenes.c_str(), 0700);
    require(status == 0 && read_file(host.file) == host.old_text, "The scene is as it was");
}

void odd_names() {
    Edited host;
    const fs::path elsewhere = host.folder / "elsewhere.txt";
    write_file(elsewhere, host.old_text);
    write_file(host.scenes / "folder.scene/inside", "mine");
    fs::create_symlink(elsewhere, host.scenes / "link.scene");
    fs::create_symlink(host.folder / "missing", host.scenes / "dangling.scene");
    fs::create_symlink("ring.scene", host.scenes / "ring.scene");
    fs::create_directory_symlink(host.scenes / "folder.scene", host.scenes / "folder-link.scene");
    require(mkfifo((host.scenes / "pipe.scene").c_str(), 0600) == 0, "A pipe can be made");

    host.direct("scene list");
    host.direct("scene check link");
    for (const std::string name : {"folder", "folder-link", "pipe", "dangling", "ring"}) {
        require(host.npc("scene load " + name).is_refusal(), "It is no scene", name);
    }
    for (const std::string name : {"folder", "folder-link"}) {
        const Reply reply = host.npc("scene save " + name);
        require(reply.is_refusal() && reply.text.find("a folder") != std::string::npos,
                "A folder is not replaced", reply.text);
    }
    for (const std::string name : {"link", "dangling", "ring"}) {
        host.direct("scene save " + name);
        require(read_file(host.scenes / (name + ".scene")) == host.new_text, "It is saved", name);
    }
    require(read_file(elsewhere) == host.old_text && !fs::exists(host.folder / "missing") &&
                read_file(host.scenes / "folder.scene/inside") == "mine",
            "Nothing is written through a link");
    require(read_file(host.scenes / "link.scene.bak") == host.old_text, "The old text is kept");
}

} // namespace
} // namespace troupe::stress

int main(int count, char** arguments) {
    using namespace troupe::stress;
    const std::map<std::string, void (*)()> faults{{"killed", killed},
                                                   {"leftovers", leftovers},
                                                   {"full", full},
                                                   {"read_only", read_only},
                                                   {"odd_names", odd_names}};
    faults.at(count > 1 ? arguments[1] : "")();
}
