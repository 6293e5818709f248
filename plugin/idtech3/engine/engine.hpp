#pragma once

#include "plugin/idtech3/abi/game_spec.hpp"
#include "plugin/idtech3/engine/syscall.hpp"

#include <optional>
#include <string>
#include <vector>

namespace troupe::idtech3 {

struct Trace {
    bool start_solid = false;
    double fraction = 1;
    Vector end;
    Vector normal;
    int entity = 0;
    int contents = 0; ///< Of the brush that it hit.
    bool at_sky = false;
};

/// One frame of a player's keys and mouse.
struct UserCommand {
    int time = 0;
    std::array<int, 3> angles{}; ///< 65,536 to a turn.
    int buttons = 0;
    std::int8_t forward = 0;
    std::int8_t right = 0;
    std::int8_t up = 0;
};

/// Lays it out as the game has it.
void write(const UserCommand& command, const CommandLayout& layout, Record record);

/// The server's services.
class Engine {
public:
    Engine(SyscallFunction syscall, const GameSpec& spec) : syscall_{syscall}, spec_{spec} {}

    [[nodiscard]] const GameSpec& spec() const { return spec_; }

    /// The engine reads every argument as a whole register.
    std::intptr_t call(int number, auto... arguments) const {
        return syscall_(number, widened(arguments)...);
    }

    [[nodiscard]] std::intptr_t pass_on(int number, const SyscallArguments& arguments) const;

    void print_line(std::string_view text) const;
    /// A line on the console that says that it is Troupe's.
    void log(const std::string& text) const { print_line("troupe: " + text); }
    /// Ends the map. The engine jumps out of the call, past all destructors.
    void fail(const char* message) const { call(numbers().error, message); }

    [[nodiscard]] std::string cvar(const std::string& name) const;
    [[nodiscard]] int cvar_number(const std::string& name) const;
    void set_cvar(const std::string& name, const std::string& value) const;
    /// Keeps the value, if the server's owner has set one.
    void register_cvar(const std::string& name, const std::string& default_value) const;

    /// The words of the command that is being run, in UTF-8.
    [[nodiscard]] std::vector<std::string> arguments() const;
    [[nodiscard]] bool has_file(const std::string& path) const {
        return read_file(path, 0).has_value();
    }
    /// At most its first `most` bytes. None if there is no such file.
    [[nodiscard]] std::optional<std::string> read_file(const std::string& path,
                                                       std::size_t most) const;

    [[nodiscard]] std::string configstring(int index) const;
    void set_configstring(int index, const std::string& text) const;
    /// The game fills a table from 1 up, and neither it nor a client looks past the first gap.
    [[nodiscard]] int free_places(NameTable table) const;
    /// How many more all configstrings together may have.
    [[nodiscard]] std::size_t free_configstring_bytes() const;
    [[nodiscard]] std::string userinfo(int slot) const;
    void set_userinfo(int slot, const std::string& info) const;
    void send_command(int slot, const std::string& command) const;

    /// Slides a standing body's box across the map, through the entity `passed`.
    [[nodiscard]] Trace trace_body(Vector from, Vector to, int passed) const;
    [[nodiscard]] Trace trace(Vector from, Vector to, Vector lowest, Vector highest, int passed,
                              int contents) const;
    [[nodiscard]] int contents_at(Vector point) const;
    [[nodiscard]] bool is_in_pit(Vector point) const {
        return (contents_at(point) & spec_.contents.pit) != 0;
    }

    [[nodiscard]] UserCommand latest_command(int slot) const;
    void run_user_command(int slot, const UserCommand& command) const;
    /// Reads a body's queue of server commands empty, or the engine would drop the body.
    void drain_commands(int slot) const;

private:
    template <class Argument>
    static std::intptr_t widened(Argument argument) {
        static_assert(!std::is_convertible_v<Argument, const Vector*>, "Pass a StoredVector");
        if constexpr (std::is_pointer_v<Argument>) {
            return reinterpret_cast<std::intptr_t>(argument);
        } else {
            return argument;
        }
    }

    [[nodiscard]] const Syscalls& numbers() const { return spec_.syscalls; }
    [[nodiscard]] std::string ask_text(int number, auto subject) const;

    SyscallFunction syscall_;
    const GameSpec& spec_;
};

/// A file of the game's, from a pack or not, as the engine finds it. It must not outlast the map.
class GameFile {
public:
    GameFile(const Engine& engine, const std::string& path);
    GameFile(const GameFile&) = delete;
    GameFile& operator=(const GameFile&) = delete;
    ~GameFile();

    [[nodiscard]] bool exists() const { return handle_ != 0; }
    [[nodiscard]] std::size_t size() const { return size_; }
    /// Adds its next `count` bytes to `bytes`.
    void read(std::size_t count, std::string& bytes) const;

private:
    const Engine& engine_;
    int handle_ = 0;
    std::size_t size_ = 0;
};

} // namespace troupe::idtech3
