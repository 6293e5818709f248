#pragma once

#include <memory>
#include <optional>
#include <string>

struct lua_State;
struct lua_Debug;

namespace troupe::routines {

/// One file's own Lua, which can reach nothing outside and is stopped by counted limits.
///
/// Work is counted in steps. A step is one instruction while the script holds little memory. As it
/// holds more, a single instruction can do more, and so costs more. Allocation and the library's
/// loops cost steps too.
class Sandbox {
public:
    static constexpr std::size_t most_steps = 100'000;
    static constexpr std::size_t most_bytes = 1 << 20;
    static constexpr std::size_t longest_string = 16 << 10;

    struct Failure {
        int line = 0; ///< 0 if it is not known.
        std::string message;
    };

    /// Fills the table on top of the stack with names. It may raise Lua's errors.
    using Furnish = void (*)(lua_State*);

    Sandbox() = default;
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    /// Call it once, first. `furnish` gives the names that all runs share.
    std::optional<Failure> compile(std::string_view source, Furnish furnish);
    /// Each run starts with no globals but the shared ones and those of `furnish`.
    std::optional<Failure> run(Furnish furnish, void* context);

    [[nodiscard]] std::size_t steps() const { return steps_; }
    /// In bytes, of those that this run has made and that are large. Otherwise 0.
    [[nodiscard]] std::size_t largest_table() const { return largest_table_; }
    /// What it last gave to `print`.
    std::string printed;
    /// Its strings may have some. Lua then compares them byte by byte, a hundred times as slowly.
    bool has_zero_bytes = false;
    /// The most values that a call has returned in this run. One instruction can pass them all on.
    std::size_t most_values = 0;

    // For C functions that the script calls.
    static Sandbox& of(lua_State* lua);
    [[nodiscard]] void* context() const { return context_; }
    /// The line of the script that is running, or 0.
    static int current_line(lua_State* lua);
    /// Raises an error instead if too few steps are left.
    static void charge(lua_State* lua, double steps);
    /// The same for work that has been counted in full, and so is no dearer when much is held.
    static void charge_exactly(lua_State* lua, double steps);

private:
    static void* allocate(void* self, void* block, std::size_t old_size, std::size_t size);
    static void count_instructions(lua_State* lua, lua_Debug* where);
    static int note_line(lua_State* lua);
    /// Runs `work`, which gets `argument`, where Lua's errors can be caught.
    std::optional<Failure> protect(int (*work)(lua_State*), void* argument);

    std::size_t bytes_ = 0;
    std::size_t own_bytes_ = 0; ///< What it held before it first ran.
    std::size_t own_longest_ = 0;
    std::size_t longest_seen_ = 0; ///< Of the strings that it may still hold.
    std::size_t largest_table_ = 0;
    std::size_t steps_ = 0;
    bool running_ = false;
    int line_ = 0; ///< Where it failed.
    /// Where it was last seen. Lua does not say where it ran out of memory.
    int last_line_ = 0;
    void* context_ = nullptr;
    // Last, since closing it calls `allocate`.
    std::unique_ptr<lua_State, void (*)(lua_State*)> lua_{nullptr, nullptr};
};

} // namespace troupe::routines
