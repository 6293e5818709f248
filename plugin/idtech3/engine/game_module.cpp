#include "plugin/idtech3/engine/game_module.hpp"

#include <dlfcn.h>

#include <filesystem>
#include <stdexcept>
#include <tuple>

namespace troupe::idtech3 {
namespace {

namespace fs = std::filesystem;

/// The path by which the engine loaded this shim.
fs::path own_path() {
    Dl_info info{};
    dladdr(reinterpret_cast<void*>(&own_path), &info);
    return info.dli_fname != nullptr ? info.dli_fname : "";
}

/// Only the folder of the same game as the shim's is searched: another's module is another game.
std::vector<fs::path> candidates(const Engine& engine) {
    if (const std::string named = engine.cvar("troupe_game"); !named.empty()) {
        return {fs::path{game_home(engine)} / named};
    }
    const fs::path shim = own_path();
    return {fs::path{shim}.replace_extension(".game.so"),
            engine.cvar("fs_basepath") / shim.parent_path().filename() / shim.filename()};
}

} // namespace

GameModule::GameModule(const Engine& engine, SyscallFunction syscall) : handle_{nullptr, dlclose} {
    std::string tried;
    for (const fs::path& path : candidates(engine)) {
        const std::string fault = open(path, syscall);
        if (fault.empty()) {
            return;
        }
        tried += " " + path.native() + ": " + fault + ".";
    }
    throw std::runtime_error{"Troupe cannot find the real game module." + tried +
                             " Set the cvar troupe_game to its full path. A game or mod that comes "
                             "only as a .qvm cannot be used with Troupe."};
}

std::string GameModule::open(const std::string& path, SyscallFunction syscall) {
    // The engine lets nobody upload a file with this ending, so rcon cannot make us run one.
    if (!path.ends_with(".so")) {
        return "its name does not end in .so";
    }
    if (std::error_code error; !fs::is_regular_file(path, error)) {
        return "no such file";
    }
    handle_.reset(dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL));
    if (!handle_) {
        return dlerror();
    }
    if (dlsym(handle_.get(), "troupe_shim_version") != nullptr) {
        return "that is Troupe itself";
    }
    const auto entry =
        reinterpret_cast<void (*)(SyscallFunction)>(dlsym(handle_.get(), "dllEntry"));
    main_ = reinterpret_cast<Main>(dlsym(handle_.get(), "vmMain"));
    if (entry == nullptr || main_ == nullptr) {
        return "it is not a game module";
    }
    entry(syscall);
    path_ = path;
    return "";
}

std::intptr_t GameModule::call(int command, const GameArguments& arguments) const {
    return std::apply([&](auto... each) { return main_(command, each...); }, arguments);
}

std::string shim_folder() {
    return own_path().parent_path();
}

std::string game_home(const Engine& engine) {
    const std::string mod = engine.cvar("fs_game");
    return engine.cvar("fs_homepath") /
           (mod.empty() ? own_path().parent_path().filename() : fs::path{mod});
}

} // namespace troupe::idtech3
