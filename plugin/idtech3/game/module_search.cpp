#include "plugin/idtech3/game/module_search.hpp"

#include "navigation/map/pack.hpp"
#include "plugin/idtech3/abi/word_size.hpp"
#include "plugin/idtech3/engine/game_folders.hpp"
#include "plugin/idtech3/platform/library.hpp"
#include "plugin/idtech3/platform/system.hpp"

#include <algorithm>
#include <fstream>

namespace troupe::idtech3 {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_module = 128 << 20;

/// Current ioquake3 tries the bare name first. Engines disagree on what 32 bits are called.
std::vector<std::string> file_names(const GameSpec& spec, const std::string& ending) {
    const std::string name = spec.module.name;
    if (word_bits == 64) {
        return {name + ending, name + "x86_64" + ending};
    }
    return {name + ending, name + "x86" + ending, name + "i386" + ending};
}

std::vector<ModulePlace> loose_places(const Engine& engine, const fs::path& game,
                                      const std::string& ending) {
    std::vector<ModulePlace> places;
    for (const fs::path& root : search_roots(engine)) {
        for (const std::string& name : file_names(engine.spec(), ending)) {
            places.push_back({root / game / name});
        }
    }
    return places;
}

std::vector<fs::path> packs_of(const Engine& engine, const fs::path& game) {
    const navigation::PackOrder order = engine.spec().module.pack_order;
    std::vector<fs::path> packs;
    for (const fs::path& root : search_roots(engine)) {
        std::ranges::copy(navigation::packs_in(root / game, order), std::back_inserter(packs));
    }
    return packs;
}

std::vector<ModulePlace> packed_places(const Engine& engine, const fs::path& game) {
    std::vector<ModulePlace> places;
    for (const fs::path& pack : packs_of(engine, game)) {
        for (const auto& name : file_names(engine.spec(), std::string{library_ending()})) {
            places.push_back({pack, name});
        }
    }
    return places;
}

bool takes_packs_first(const Engine& engine) {
    return engine.cvar("com_unpackLibraries").empty()
               ? engine.spec().module.unpacks_on_windows && library_ending() == ".dll"
               : engine.cvar_number("com_unpackLibraries") != 0;
}

void append(std::vector<ModulePlace>& places, const std::vector<ModulePlace>& more) {
    places.insert(places.end(), more.begin(), more.end());
}

} // namespace

std::string ModulePlace::name() const {
    return member.empty() ? native_text_from(file) : member + " in " + native_text_from(file);
}

std::vector<ModuleFolder> module_folders(const Engine& engine) {
    if (const std::string named = engine.cvar("troupe_game"); !named.empty()) {
        return {{{{game_home(engine) / path_from_engine(named)}}}};
    }
    const std::string ending{library_ending()};
    const std::vector<fs::path> games = game_folder_names(engine);
    std::vector<ModuleFolder> folders{{{{own_path().replace_extension(".game" + ending)}}}};
    // No engine for Linux unpacks, so there a module in some map's pack is only the last resort.
    ModuleFolder packed;
    for (const fs::path& game : games) {
        ModuleFolder folder{loose_places(engine, game, ".game" + ending),
                            game != games.back() ? game : fs::path{}};
        if (takes_packs_first(engine)) {
            append(folder.places, packed_places(engine, game));
            append(folder.places, loose_places(engine, game, ending));
        } else {
            append(folder.places, loose_places(engine, game, ending));
            append(ending == ".dll" ? folder.places : packed.places, packed_places(engine, game));
        }
        folders.push_back(std::move(folder));
    }
    folders.push_back(std::move(packed));
    return folders;
}

bool has_bytecode(const Engine& engine, const fs::path& mod) {
    const std::string name = std::string{"vm/"} + engine.spec().module.name + ".qvm";
    const auto is_loose = [&](const fs::path& root) {
        std::error_code error;
        return fs::exists(root / mod / name, error);
    };
    const auto is_packed = [&](const fs::path& pack) {
        return navigation::read_member(pack, name, largest_module).has_value();
    };
    return std::ranges::any_of(search_roots(engine), is_loose) ||
           std::ranges::any_of(packs_of(engine, mod), is_packed);
}

fs::path keep_module(const Engine& engine, const std::string& name, const std::string& bytes) {
    const fs::path folder =
        game_home(engine) / "troupe" / "modules" / std::to_string(std::hash<std::string>{}(bytes));
    fs::path file = folder / name;
    if (std::error_code error; fs::file_size(file, error) == bytes.size()) {
        return file;
    }
    fs::create_directories(folder);
    const fs::path draft = folder / (std::to_string(random_number()) + ".draft");
    std::ofstream stream{draft, std::ios::binary};
    stream << bytes;
    stream.close();
    if (!stream) {
        fs::remove(draft);
        throw std::runtime_error{"it cannot be written to " + native_text_from(folder)};
    }
    fs::rename(draft, file);
    return file;
}

std::optional<fs::path> module_file(const Engine& engine, const ModulePlace& place) {
    if (place.member.empty()) {
        // The engine lets nobody upload a file with this ending, so rcon cannot make us run one.
        if (place.file.extension() != library_ending()) {
            throw std::runtime_error{"its name does not end in " + std::string{library_ending()}};
        }
        std::error_code error;
        return fs::is_regular_file(place.file, error) ? std::optional{place.file} : std::nullopt;
    }
    const auto bytes = navigation::read_member(place.file, place.member, largest_module);
    if (!bytes || bytes->find(shim_mark) != std::string::npos) {
        return std::nullopt;
    }
    return keep_module(engine, place.member, *bytes);
}

} // namespace troupe::idtech3
