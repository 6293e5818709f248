#pragma once

#include "plugin/idtech3/engine/engine.hpp"
#include "plugin/idtech3/platform/library.hpp"

namespace troupe::idtech3 {

/// Whole registers, since some games are passed pointers. Of an `int`, half holds anything.
using GameArguments = std::array<std::intptr_t, 12>;

/// The game's real module, loaded for one map. The game counts on fresh memory each time.
class GameModule {
public:
    /// Finds and loads it, and gives it `syscall` for the engine's. Throws `std::runtime_error`
    /// with what the server's owner should do.
    GameModule(const Engine& engine, SyscallFunction syscall);

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::intptr_t call(int command, const GameArguments& arguments) const;

private:
    using Word = std::intptr_t;
    using Main = Word (*)(int, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word,
                          Word);

    /// Returns why that file is not the game, or "".
    std::string open(const std::filesystem::path& path, SyscallFunction syscall);

    std::optional<Library> library_;
    Main main_ = nullptr;
    std::string path_;
};

/// The folder from which the engine loaded the shim.
std::string shim_folder();
/// The folder in which the running game or mod keeps its own files, in UTF-8.
std::string game_home(const Engine& engine);

} // namespace troupe::idtech3
