#pragma once

#include "plugin/idtech3/engine/engine.hpp"
#include "plugin/idtech3/platform/library.hpp"

namespace troupe::idtech3 {

using Word = std::intptr_t;
using GameEntry = void (*)(SyscallFunction);
using GameMain = Word (*)(int, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word,
                          Word);

/// Whole registers, since some games are passed pointers. Of an `int`, half holds anything.
using GameArguments = std::array<std::intptr_t, 12>;

/// The game's real module, loaded for one map. The game counts on fresh memory each time.
class GameModule {
public:
    /// Finds and loads it, and gives it `syscall` for the engine's. Throws `std::runtime_error`
    /// with what the server's owner should do.
    GameModule(const Engine& engine, SyscallFunction syscall);

    /// Where it was found, for people.
    [[nodiscard]] const std::string& place() const { return place_; }
    [[nodiscard]] std::intptr_t call(int command, const GameArguments& arguments) const;

private:
    /// False if that file is the shim. Throws `std::runtime_error` if it is no game either.
    bool open(const std::filesystem::path& file, SyscallFunction syscall);

    std::optional<Library> library_;
    GameMain main_ = nullptr;
    std::string place_;
};

} // namespace troupe::idtech3
