#include "tests/support/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <system_error>

namespace troupe::tests {
namespace {

using Clock = std::chrono::steady_clock;

/// Only a hang should reach it, even under sanitizers on a busy machine.
constexpr std::chrono::seconds patience{120};

struct Pipe {
    int read = -1;
    int write = -1;
};

Pipe open_pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error(errno, std::generic_category(), "pipe");
    }
    return {ends[0], ends[1]};
}

void close_pipe(int& pipe) {
    if (pipe >= 0) {
        close(pipe);
    }
    pipe = -1;
}

/// `standard` holds the child's input, output and errors, which are closed here.
pid_t spawn(std::vector<std::string> command, const std::array<int, 3>& standard) {
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (std::string& word : command) {
        words.push_back(word.data());
    }
    words.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int target = STDIN_FILENO;
    for (const int pipe : standard) {
        posix_spawn_file_actions_adddup2(&actions, pipe, target++);
    }
    // The tests ignore SIGPIPE, which the child must not inherit.
    sigset_t signals;
    sigfillset(&signals);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);

    pid_t id = -1;
    const int error = posix_spawnp(&id, words[0], &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    for (const int pipe : standard) {
        close(pipe);
    }
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), command[0]);
    }
    return id;
}

} // namespace

Process::Process(std::vector<std::string> command) {
    const Pipe input = open_pipe();
    const Pipe output = open_pipe();
    const Pipe errors = open_pipe();
    input_.pipe = input.write;
    output_.pipe = output.read;
    errors_.pipe = errors.read;
    fcntl(input_.pipe, F_SETFL, O_NONBLOCK);
    id_ = spawn(std::move(command), {input.read, output.write, errors.write});
}

Process::~Process() {
    if (id_ > 0) {
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }
    for (Stream* stream : {&input_, &output_, &errors_}) {
        close_pipe(stream->pipe);
    }
}

void Process::send(std::string_view text) {
    input_.text = text;
    exchange_until([&] { return input_.text.empty() || input_.pipe < 0; }, "room for input");
}

std::string Process::wait_for_output(std::string_view part) {
    return wait_for(output_, part);
}

std::string Process::wait_for_error(std::string_view part) {
    return wait_for(errors_, part);
}

void Process::signal(int number) const {
    if (id_ > 0) {
        kill(id_, number);
    }
}

Outcome Process::finish() {
    close_pipe(input_.pipe);
    exchange_until([&] { return output_.pipe < 0 && errors_.pipe < 0; }, "the end of the output");
    int status = 0;
    waitpid(id_, &status, 0);
    id_ = -1;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), output_.text,
            errors_.text};
}

std::string Process::wait_for(Stream& stream, std::string_view part) {
    std::size_t start = 0;
    std::size_t end = 0;
    const auto line_is_there = [&] {
        start = stream.text.find(part, stream.searched);
        end = stream.text.find('\n', start);
        return end != std::string::npos;
    };
    exchange_until(line_is_there, part);
    stream.searched = start + part.size();
    return stream.text.substr(start, end - start);
}

void Process::exchange_until(const std::function<bool()>& done, std::string_view what) {
    const auto deadline = Clock::now() + patience;
    while (!done()) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
        if (left.count() <= 0 || (output_.pipe < 0 && errors_.pipe < 0)) {
            throw std::runtime_error("Waited in vain for '" + std::string(what) + "'.\nOutput:\n" +
                                     output_.text + "\nErrors:\n" + errors_.text);
        }
        std::array<pollfd, 3> pipes{{{input_.text.empty() ? -1 : input_.pipe, POLLOUT, 0},
                                     {output_.pipe, POLLIN, 0},
                                     {errors_.pipe, POLLIN, 0}}};
        poll(pipes.data(), pipes.size(), static_cast<int>(left.count()));
        if (pipes[0].revents != 0) {
            write_some();
        }
        if (pipes[1].revents != 0) {
            read_some(output_);
        }
        if (pipes[2].revents != 0) {
            read_some(errors_);
        }
        if (output_.pipe < 0 && errors_.pipe < 0) {
            close_pipe(input_.pipe);
        }
    }
}

void Process::write_some() {
    const ssize_t count = write(input_.pipe, input_.text.data(), input_.text.size());
    if (count >= 0) {
        input_.text.erase(0, static_cast<std::size_t>(count));
    } else if (errno == EPIPE) {
        close_pipe(input_.pipe);
    }
}

void Process::read_some(Stream& stream) {
    std::array<char, 16384> bytes{};
    const ssize_t count = read(stream.pipe, bytes.data(), bytes.size());
    if (count > 0) {
        stream.text.append(bytes.data(), static_cast<std::size_t>(count));
    } else {
        close_pipe(stream.pipe);
    }
}

Outcome run_program(std::vector<std::string> command, std::string_view input) {
    Process process(std::move(command));
    process.send(input);
    return process.finish();
}

} // namespace troupe::tests
