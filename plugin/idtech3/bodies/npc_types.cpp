#include "plugin/idtech3/bodies/npc_types.hpp"

#include "plugin/idtech3/engine/text.hpp"

#include <algorithm>

namespace troupe::idtech3 {
namespace {

bool is_space(char character) {
    return character <= ' ';
}

/// The next word or quoted text, in lower case. Comments are as in C++.
std::optional<std::string> take_token(std::string_view& text) {
    while (!text.empty() &&
           (is_space(text[0]) || text.starts_with("//") || text.starts_with("/*"))) {
        if (is_space(text[0])) {
            text.remove_prefix(1);
        } else {
            skip_past(text, text[1] == '/' ? "\n" : "*/");
        }
    }
    if (text.empty()) {
        return std::nullopt;
    }
    const std::size_t quote = text.starts_with('"') ? 1 : 0;
    text.remove_prefix(quote);
    const std::string_view word{text.begin(), std::ranges::find_if(text, is_space)};
    const std::string_view token = quote != 0
                                       ? text.substr(0, text.find('"'))
                                       : word.substr(0, std::min(word.find("//"), word.find("/*")));
    text.remove_prefix(std::min(token.size() + quote, text.size()));
    return lower_case(token);
}

/// Reads a type's block. Empty if the game would refuse it.
std::string take_model(std::string_view& text) {
    // Of model and skin together. With their folders, more would overflow the game's buffers.
    constexpr std::size_t longest = 37;
    std::string model;
    std::string skin = "default";
    std::string key;
    bool vehicle = false;
    int depth = 0;
    while (auto token = take_token(text)) {
        depth += (*token == "{" ? 1 : 0) - (*token == "}" ? 1 : 0);
        if (depth <= 0) {
            return vehicle || model.size() + skin.size() > longest ? "" : model;
        }
        model = key == "playermodel" ? *token : model;
        skin = key == "customskin" ? *token : skin;
        vehicle = vehicle || (key == "class" && *token == "class_vehicle");
        key = std::move(*token);
    }
    return "";
}

} // namespace

NpcTypes npc_types_in(std::span<const std::string> files) {
    NpcTypes types;
    for (std::string_view file : files) {
        while (auto name = take_token(file)) {
            types.emplace(std::move(*name), take_model(file));
        }
    }
    std::erase_if(types, [](const auto& type) {
        constexpr std::size_t longest_name = 48;
        const auto& [name, model] = type;
        return model.empty() || !is_plain_word(name) || name.size() > longest_name ||
               name == "random";
    });
    return types;
}

NpcTypes read_npc_types(const Engine& engine) {
    constexpr std::size_t largest_file = 1 << 20;
    const std::string folder = "ext_data/NPCs";
    // The game's own list is this long, and it reads no file that does not fit.
    std::array<char, 2048> names{};
    auto count =
        static_cast<int>(engine.call(engine.spec().npcs->syscalls.list_files, folder.c_str(),
                                     ".npc", names.data(), static_cast<int>(names.size())));
    std::vector<std::string> files;
    for (const char* name = names.data(); count > 0; --count, name += std::strlen(name) + 1) {
        files.push_back(engine.read_file(folder + '/' + name, largest_file).value_or(""));
    }
    return npc_types_in(files);
}

} // namespace troupe::idtech3
