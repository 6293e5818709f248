#include "plugin/idtech3/engine/kept_module.hpp"

#include "plugin/idtech3/engine/game_folders.hpp"
#include "plugin/idtech3/platform/system.hpp"

#include <fstream>

namespace troupe::idtech3 {

namespace fs = std::filesystem;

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
        throw std::runtime_error{"it cannot be written to " + text_of(folder)};
    }
    fs::rename(draft, file);
    return file;
}

} // namespace troupe::idtech3
