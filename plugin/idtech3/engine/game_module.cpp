#include "plugin/idtech3/engine/game_module.hpp"

#include "plugin/idtech3/platform/system.hpp"

#include <filesystem>
#include <stdexcept>
#include <tuple>

namespace troupe::idtech3 {
namespace {

namespace fs = std::filesystem;

/// Only the folder of the same game as the shim's is searched: another's module is another game.
std::vector<fs::path> candidates(const Engine& engine) {
    if (const std::string named = engine.cvar("troupe_game"); !named.empty()) {
        return {fs::path{game_home(engine)} / path_from_engine(named)};
    }
    const fs::path shim = own_path();
    return {fs::path{shim}.replace_extension(".game" + std::string{library_ending()}),
            path_from_engine(engine.cvar("fs_basepath")) / shim.parent_path().filename() /
                shim.filename()};
}

} // namespace

GameModule::GameModule(const Engine& engine, SyscallFunction syscall) {
    std::string tried;
    for (const fs::path& path : candidates(engine)) {
        const std::string fault = open(path, syscall);
        if (fault.empty()) {
            return;
        }
        tried += " " + path.string() + ": " + fault + ".";
    }
    throw std::runtime_error{"Troupe cannot find the real game module." + tried +
                             " Set the cvar troupe_game to its full path. A game or mod that comes "
                             "only as a .qvm cannot be used with Troupe."};
}

std::string GameModule::open(const fs::path& path, SyscallFunction syscall) {
    // The engine lets nobody upload a file with this ending, so rcon cannot make us run one.
    if (path.extension() != library_ending()) {
        return "its name does not end in " + std::string{library_ending()};
    }
    if (std::error_code error; !fs::is_regular_file(path, error)) {
        return "no such file";
    }
    try {
        library_.emplace(path);
    } catch (const std::runtime_error& failure) {
        return failure.what();
    }
    if (library_->symbol("troupe_shim_version") != nullptr) {
        return "that is Troupe itself";
    }
    const auto entry = reinterpret_cast<void (*)(SyscallFunction)>(library_->symbol("dllEntry"));
    main_ = reinterpret_cast<Main>(library_->symbol("vmMain"));
    if (entry == nullptr || main_ == nullptr) {
        return "it is not a game module";
    }
    entry(syscall);
    path_ = path.string();
    return "";
}

std::intptr_t GameModule::call(int command, const GameArguments& arguments) const {
    return std::apply([&](auto... each) { return main_(command, each...); }, arguments);
}

std::string shim_folder() {
    return own_path().parent_path().string();
}

std::string game_home(const Engine& engine) {
    const std::string mod = engine.cvar("fs_game");
    return (path_from_engine(engine.cvar("fs_homepath")) /
            (mod.empty() ? own_path().parent_path().filename() : path_from_engine(mod)))
        .string();
}

} // namespace troupe::idtech3
