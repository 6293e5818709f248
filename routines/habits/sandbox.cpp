#include "routines/habits/sandbox.hpp"

#include "base/text.hpp"
#include "routines/habits/library.hpp"

#include <lua.hpp>

#include <algorithm>
#include <charconv>

namespace troupe::routines {
namespace {

using namespace std::string_view_literals;

constexpr int instructions_a_count = 100;
constexpr std::size_t bytes_a_step = 32;
constexpr std::size_t large_block = 8 << 10;
/// Lua puts it and the line before each message.
constexpr std::string_view chunk_name = "=habit";
// Their places in the registry.
constexpr int chunk_slot = 100;
constexpr int globals_metatable_slot = 101;

struct Compilation {
    std::string_view source;
    Sandbox::Furnish furnish;
};

int load(lua_State* lua) {
    const auto& [source, furnish] = *static_cast<Compilation*>(lua_touserdata(lua, 1));
    lua_createtable(lua, 0, 2);
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    push_safe_library(lua);
    furnish(lua);
    lua_setfield(lua, -2, "__index");
    lua_rawseti(lua, LUA_REGISTRYINDEX, globals_metatable_slot);
    if (luaL_loadbufferx(lua, source.data(), source.size(), chunk_name.data(), "t") != LUA_OK) {
        return lua_error(lua);
    }
    lua_rawseti(lua, LUA_REGISTRYINDEX, chunk_slot);
    lua_gc(lua, LUA_GCCOLLECT);
    return 0;
}

int play(lua_State* lua) {
    const auto furnish = *static_cast<Sandbox::Furnish*>(lua_touserdata(lua, 1));
    lua_rawgeti(lua, LUA_REGISTRYINDEX, chunk_slot);
    lua_createtable(lua, 0, 8);
    furnish(lua);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -2, LUA_GNAME);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, globals_metatable_slot);
    lua_setmetatable(lua, -2);
    lua_setupvalue(lua, -2, 1);
    lua_call(lua, 0, 0);
    return 0;
}

/// A frame must serve the same NPCs on every platform. The sizes of Lua's small blocks differ by
/// word size, and so does the collector's timing, which decides whether a string is made anew. Only
/// the number of tables, functions and the like is the same, so each pays for its small parts too.
std::size_t steps_to_allocate(std::size_t size, bool is_object) {
    constexpr std::size_t steps_an_object = 6;
    if (size >= large_block) {
        return size / bytes_a_step;
    }
    return is_object ? steps_an_object : 0;
}

/// Takes `habit:12: ` off the front, as often as coroutines have put it there.
Sandbox::Failure failure_from(std::string_view message, int line) {
    const std::string prefix = std::string{chunk_name.substr(1)} + ':';
    while (message.starts_with(prefix) && message.find(": ") != std::string_view::npos) {
        std::from_chars(message.data() + prefix.size(), message.data() + message.size(), line);
        message.remove_prefix(message.find(": ") + 2);
    }
    return {line, printable(message, 200)};
}

} // namespace

Sandbox& Sandbox::of(lua_State* lua) {
    void* self = nullptr;
    lua_getallocf(lua, &self);
    return *static_cast<Sandbox*>(self);
}

int Sandbox::current_line(lua_State* lua) {
    constexpr int deepest = 20;
    lua_Debug frame{};
    for (int level = 0; level < deepest && lua_getstack(lua, level, &frame) != 0; ++level) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.source == chunk_name) {
            return frame.currentline;
        }
    }
    return 0;
}

void* Sandbox::allocate(void* self, void* block, std::size_t old_size, std::size_t size) {
    // Lua 5.4's record before the text, and the zero after it.
    constexpr std::size_t string_header = (sizeof(void*) == 8 ? 24 : 16) + 1;
    Sandbox& sandbox = *static_cast<Sandbox*>(self);
    // For a new block, Lua passes its type in place of a size.
    const bool is_string = block == nullptr && old_size == LUA_TSTRING;
    const bool is_object = block == nullptr && old_size > LUA_TSTRING;
    old_size = block != nullptr ? old_size : 0;
    if (size > old_size) {
        if (size - old_size > most_bytes - sandbox.bytes_ ||
            (is_string && size > longest_string + string_header)) {
            // While a string is made, the stack is not being moved.
            sandbox.last_line_ = is_string && sandbox.running_ ? current_line(sandbox.lua_.get())
                                                               : sandbox.last_line_;
            // Lua answers with a full collection.
            sandbox.steps_ += sandbox.bytes_ / bytes_a_step;
            return nullptr;
        }
        sandbox.steps_ += steps_to_allocate(size, is_object);
        if (!is_string && size >= large_block) {
            sandbox.largest_table_ = std::max(sandbox.largest_table_, size);
        }
        sandbox.longest_seen_ = std::max(sandbox.longest_seen_, is_string ? size : 0);
    }
    void* moved = size > 0 ? std::realloc(block, size) : nullptr;
    if (size == 0) {
        std::free(block);
    }
    if (size == 0 || moved != nullptr) {
        sandbox.bytes_ = sandbox.bytes_ - old_size + size;
    }
    return moved;
}

void Sandbox::charge(lua_State* lua, double steps) {
    const Sandbox& sandbox = of(lua);
    const std::size_t held = sandbox.bytes_ - std::min(sandbox.bytes_, sandbox.own_bytes_);
    const std::size_t weight = 1 + held / (64 << 10) + sandbox.most_values / 64 +
                               sandbox.longest_seen_ / (sandbox.has_zero_bytes ? 4 : 512);
    charge_exactly(lua, steps * static_cast<double>(weight));
}

void Sandbox::charge_exactly(lua_State* lua, double steps) {
    Sandbox& sandbox = of(lua);
    if (!sandbox.running_) {
        return;
    }
    sandbox.steps_ += static_cast<std::size_t>(std::clamp(steps, 0.0, most_steps + 1.0));
    if (sandbox.steps_ > most_steps) {
        // From now on every instruction fails, so `pcall` has nothing to go back to.
        lua_sethook(lua, count_instructions, LUA_MASKCOUNT, 1);
        sandbox.line_ = sandbox.line_ != 0 ? sandbox.line_ : current_line(lua);
        lua_pushboolean(lua, 0);
        lua_error(lua);
    }
}

void Sandbox::count_instructions(lua_State* lua, lua_Debug* /*where*/) {
    charge(lua, instructions_a_count);
    of(lua).last_line_ = current_line(lua);
}

int Sandbox::note_line(lua_State* lua) {
    Sandbox& sandbox = of(lua);
    sandbox.line_ = sandbox.line_ != 0 ? sandbox.line_ : current_line(lua);
    return 1;
}

std::optional<Sandbox::Failure> Sandbox::protect(int (*work)(lua_State*), void* argument) {
    lua_State* lua = lua_.get();
    steps_ = instructions_a_count;
    most_values = 0;
    largest_table_ = 0;
    line_ = 0;
    last_line_ = 0;
    lua_settop(lua, 0);
    lua_sethook(lua, count_instructions, LUA_MASKCOUNT, instructions_a_count);
    lua_pushcfunction(lua, note_line);
    lua_pushcfunction(lua, work);
    lua_pushlightuserdata(lua, argument);
    const int status = lua_pcall(lua, 1, 0, 1);
    const int line = line_ != 0 ? line_ : last_line_;
    if (running_ && steps_ > most_steps) {
        return Failure{line, "it ran too long, and was stopped at the limit of 100000 steps"};
    }
    if (status == LUA_ERRMEM) {
        return Failure{line,
                       "it needs too much memory: the limit is 1 MiB, and 16 KiB for a string"};
    }
    if (status == LUA_OK) {
        return std::nullopt;
    }
    std::size_t size = 0;
    const char* text = lua_type(lua, -1) == LUA_TSTRING ? lua_tolstring(lua, -1, &size) : nullptr;
    return failure_from(text != nullptr ? std::string_view{text, size}
                                        : "it raised an error that is no text",
                        line);
}

std::optional<Sandbox::Failure> Sandbox::compile(std::string_view source, Furnish furnish) {
    lua_ = {lua_newstate(allocate, this), lua_close};
    if (!lua_) {
        return Failure{0, "the server is out of memory"};
    }
    for (const std::string_view zero : {"\0"sv, "\\0"sv, "\\x00"sv, "\\u{0"sv}) {
        has_zero_bytes = has_zero_bytes || source.find(zero) != std::string_view::npos;
    }
    Compilation compilation{source, furnish};
    auto failure = protect(load, &compilation);
    own_bytes_ = bytes_;
    own_longest_ = longest_seen_;
    running_ = true;
    return failure;
}

std::optional<Sandbox::Failure> Sandbox::run(Furnish furnish, void* context) {
    context_ = context;
    auto failure = protect(play, static_cast<void*>(&furnish));
    // The garbage of this run would make the next one's steps dearer.
    if (bytes_ > own_bytes_ + (32 << 10) || longest_seen_ > own_longest_ + 512) {
        lua_settop(lua_.get(), 0);
        lua_rawgeti(lua_.get(), LUA_REGISTRYINDEX, chunk_slot);
        lua_pushnil(lua_.get());
        lua_setupvalue(lua_.get(), -2, 1);
        lua_gc(lua_.get(), LUA_GCCOLLECT);
        // It may have kept a string, in a library's table.
        longest_seen_ =
            std::min(longest_seen_, own_longest_ + bytes_ - std::min(bytes_, own_bytes_));
    }
    return failure;
}

} // namespace troupe::routines
