#pragma once

#include "tests/server_stub/channel.hpp"
#include "tests/server_stub/command.hpp"

#include <csignal>
#include <cstdint>
#include <string>

namespace troupe::tests {

/// The stub under `--listen 0`. Nobody reads its output until `stop`.
struct ListeningStub {
    explicit ListeningStub(bool json = true)
        : process(stub_command(files,
                               json ? Texts{"--listen", "0", "--json"} : Texts{"--listen", "0"})) {
        const std::string start = "Listening on 127.0.0.1:";
        const std::string line =
            json ? process.wait_for_error(start) : process.wait_for_output(start);
        port = static_cast<std::uint16_t>(std::stoi(line.substr(start.size())));
        password = line.substr(line.rfind(' ') + 1);
    }

    Outcome stop() {
        process.signal(SIGTERM);
        return process.finish();
    }

    Stub files;
    Process process;
    std::uint16_t port = 0;
    std::string password;
};

/// A player on a stub that speaks JSON.
struct Guest : Channel {
    explicit Guest(const ListeningStub& stub)
        : Channel(connect_to(stub.port)), greeting(parse_events(read_through("\n")).first()) {}

    /// Types the lines, and returns all that came until the stub had run them.
    Events type(const std::string& lines) {
        send(lines + "\n@wait 000\n");
        return parse_events(read_through("\"@wait 000\"}\n"));
    }

    Event greeting;
};

} // namespace troupe::tests
