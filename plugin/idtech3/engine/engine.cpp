#include "plugin/idtech3/engine/engine.hpp"

#include "plugin/idtech3/engine/text.hpp"

#include <algorithm>
#include <tuple>

namespace troupe::idtech3 {
namespace {

/// Room for a trace or a user command of any game.
using Scratch = std::array<std::int32_t, 16>;

} // namespace

void write(const UserCommand& command, const CommandLayout& layout, Record record) {
    record.set(layout.time, command.time);
    record.set(layout.angles, command.angles);
    record.set(layout.buttons, command.buttons);
    record.set(layout.forward, command.forward);
    record.set(layout.right, command.right);
    record.set(layout.up, command.up);
}

std::string Engine::ask_text(int number, auto subject) const {
    std::array<char, 4096> buffer;
    buffer.front() = '\0';
    call(number, subject, buffer.data(), static_cast<int>(buffer.size()));
    return buffer.data();
}

std::intptr_t Engine::pass_on(int number, const SyscallArguments& arguments) const {
    return std::apply([&](auto... each) { return call(number, each...); }, arguments);
}

void Engine::print_line(std::string_view text) const {
    // The engine cuts what is longer, and the line's end with it.
    constexpr std::size_t longest = 1000;
    for (; text.size() > longest; text.remove_prefix(longest)) {
        call(numbers().print, std::string{text.substr(0, longest)}.c_str());
    }
    call(numbers().print, (std::string{text} + '\n').c_str());
}

std::string Engine::cvar(const std::string& name) const {
    return ask_text(numbers().cvar_string, name.c_str());
}

int Engine::cvar_number(const std::string& name) const {
    return leading_number(cvar(name));
}

void Engine::set_cvar(const std::string& name, const std::string& value) const {
    call(numbers().cvar_set, name.c_str(), value.c_str());
}

void Engine::register_cvar(const std::string& name, const std::string& default_value) const {
    call(numbers().cvar_register, 0, name.c_str(), default_value.c_str(), 0);
}

std::vector<std::string> Engine::arguments() const {
    std::vector<std::string> words;
    const auto count = static_cast<int>(call(numbers().argc));
    words.reserve(static_cast<std::size_t>(count));
    for (int index = 0; index < count; ++index) {
        words.push_back(from_engine(ask_text(numbers().argv, index)));
    }
    return words;
}

std::optional<std::string> Engine::read_file(const std::string& path, std::size_t most) const {
    const GameFile file{*this, path};
    if (!file.exists()) {
        return std::nullopt;
    }
    std::string bytes;
    file.read(std::min(file.size(), most), bytes);
    return bytes;
}

std::string Engine::configstring(int index) const {
    return ask_text(numbers().get_configstring, index);
}

void Engine::set_configstring(int index, const std::string& text) const {
    call(numbers().set_configstring, index, text.c_str());
}

int Engine::free_places(NameTable table) const {
    int used = 1;
    while (used < table.size && !configstring(table.first_configstring + used).empty()) {
        ++used;
    }
    return table.size - used;
}

std::size_t Engine::free_configstring_bytes() const {
    std::size_t bytes = 0;
    for (int index = 0; index < spec_.configstring_count; ++index) {
        const std::size_t size = configstring(index).size();
        bytes += size > 0 ? size + 1 : 0;
    }
    return spec_.configstring_bytes - std::min(bytes, spec_.configstring_bytes);
}

std::string Engine::userinfo(int slot) const {
    return ask_text(numbers().get_userinfo, slot);
}

void Engine::set_userinfo(int slot, const std::string& info) const {
    call(numbers().set_userinfo, slot, info.c_str());
}

void Engine::send_command(int slot, const std::string& command) const {
    call(numbers().server_command, slot, command.c_str());
}

Trace Engine::trace_body(Vector from, Vector to, int passed) const {
    return trace(from, to, spec_.body_lowest, spec_.body_highest, passed, spec_.contents.map_solid);
}

Trace Engine::trace(Vector from, Vector to, Vector lowest, Vector highest, int passed,
                    int contents) const {
    Scratch scratch{};
    const std::array points{stored(from), stored(lowest), stored(highest), stored(to)};
    // The last two ask for boxes and not models, in the games that read them.
    call(numbers().trace, scratch.data(), &points[0], &points[1], &points[2], &points[3], passed,
         contents, 0, 0);
    const Record result{scratch.data()};
    const TraceLayout& layout = spec_.trace;
    return {result.get(layout.start_solid) != 0,
            result.get(layout.fraction),
            result.get(layout.end),
            result.get(layout.normal),
            result.get(layout.entity),
            result.get(layout.contents),
            (result.get(layout.surface) & layout.sky_flag) != 0};
}

int Engine::contents_at(Vector point) const {
    const StoredVector at = stored(point);
    return static_cast<int>(call(numbers().point_contents, &at, -1));
}

UserCommand Engine::latest_command(int slot) const {
    Scratch scratch{};
    call(numbers().get_user_command, slot, scratch.data());
    const Record record{scratch.data()};
    const CommandLayout& layout = spec_.command;
    return {record.get(layout.time),    record.get(layout.angles), record.get(layout.buttons),
            record.get(layout.forward), record.get(layout.right),  record.get(layout.up)};
}

void Engine::run_user_command(int slot, const UserCommand& command) const {
    Scratch scratch{};
    write(command, spec_.command, Record{scratch.data()});
    call(numbers().bot_user_command, slot, scratch.data());
}

void Engine::drain_commands(int slot) const {
    std::array<char, 2> unread{};
    while (static_cast<int>(call(numbers().take_bot_message, slot, unread.data(), 2)) != 0) {
    }
}

GameFile::GameFile(const Engine& engine, const std::string& path) : engine_{engine} {
    const auto size =
        static_cast<int>(engine.call(engine.spec().syscalls.file_open, path.c_str(), &handle_, 0));
    size_ = exists() ? static_cast<std::size_t>(std::max(size, 0)) : 0;
}

GameFile::~GameFile() {
    if (exists()) {
        engine_.call(engine_.spec().syscalls.file_close, handle_);
    }
}

void GameFile::read(std::size_t count, std::string& bytes) const {
    const std::size_t before = bytes.size();
    bytes.resize(before + count);
    engine_.call(engine_.spec().syscalls.file_read, &bytes[before], static_cast<int>(count),
                 handle_);
}

} // namespace troupe::idtech3
