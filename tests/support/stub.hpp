// Plays scripts through the real stub and the real library.
#pragma once

#include "tests/support/events.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/process.hpp"
#include "tests/support/temporary_folder.hpp"

#include <string>

namespace troupe::tests {

/// A server's data folder, on which the stub can be started again and again.
class Stub {
public:
    explicit Stub(std::filesystem::path program = stub_under_test())
        : program_{std::move(program)} {}

    /// Runs the script with `--json`. Spaces at the start of its lines are dropped, so that it can
    /// be indented like the test around it.
    [[nodiscard]] Outcome run(std::string_view script, const Texts& flags = {}) const;
    /// As `run`, and throws unless the stub exits with 0.
    Events play(std::string_view script, const Texts& flags = {}) const;

    [[nodiscard]] const TemporaryFolder& data() const { return data_; }
    void write_scene(const std::string& name, std::string_view bytes) const;
    [[nodiscard]] std::string read_scene(const std::string& name) const;
    [[nodiscard]] bool has_scene(const std::string& name) const;

private:
    std::filesystem::path program_;
    TemporaryFolder data_;
};

/// The words that start a program of any platform: Wine runs an `.exe`.
Texts command_for(const std::filesystem::path& program, const Texts& arguments);

/// Plays the script on an empty data folder.
Events play(std::string_view script, const Texts& flags = {});

/// The reply to the script's last line.
Reply last_reply(std::string_view script, const Texts& flags = {});

/// The scene file that saving gives after the script: all that the script left on the stage.
std::string stage_after(std::string_view script, const Texts& flags = {});

} // namespace troupe::tests
