#include "plugin/idtech3/game/game_module.hpp"

#include "plugin/idtech3/game/module_search.hpp"

#include <stdexcept>
#include <tuple>

namespace troupe::idtech3 {

GameModule::GameModule(const Engine& engine, SyscallFunction syscall) {
    std::string tried;
    const auto note = [&](const ModulePlace& place, const std::string& fault) {
        tried.append(" ").append(place.name()).append(": ").append(fault).append(".");
    };
    const bool named = !engine.cvar("troupe_game").empty();
    for (const ModuleFolder& folder : module_folders(engine)) {
        // A mod whose module is of no use must not silently give way to the game under it.
        bool is_last = false;
        for (const ModulePlace& place : folder.places) {
            try {
                const auto file = module_file(engine, place);
                if (file && open(*file, syscall)) {
                    place_ = place.name();
                    return;
                }
                if (file || named || place.file.filename() == own_path().filename()) {
                    note(place, file ? "that is Troupe itself" : "no such file");
                }
            } catch (const std::runtime_error& failure) {
                note(place, failure.what());
                is_last = true;
            }
        }
        if (is_last || (!folder.mod.empty() && has_bytecode(engine, folder.mod))) {
            break;
        }
    }
    throw std::runtime_error{"Troupe cannot find the real game module." + tried +
                             " Set the cvar troupe_game to its full path. A game or mod that comes "
                             "only as a .qvm cannot be used with Troupe."};
}

bool GameModule::open(const std::filesystem::path& file, SyscallFunction syscall) {
    Library library{file};
    if (library.symbol(shim_mark) != nullptr) {
        return false;
    }
    const auto entry = reinterpret_cast<GameEntry>(library.symbol("dllEntry"));
    main_ = reinterpret_cast<GameMain>(library.symbol("vmMain"));
    if (entry == nullptr || main_ == nullptr) {
        throw std::runtime_error{
            library.symbol("GetModuleAPI") == nullptr
                ? "it is not a game module"
                : "it has no vmMain, like Jedi Knight Galaxies. Troupe cannot serve such a mod, so "
                  "take Troupe out and give the module its name back"};
    }
    library_ = std::move(library);
    entry(syscall);
    return true;
}

std::intptr_t GameModule::call(int command, const GameArguments& arguments) const {
    return std::apply([&](auto... each) { return main_(command, each...); }, arguments);
}

} // namespace troupe::idtech3
