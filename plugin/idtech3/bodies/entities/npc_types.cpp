#include "plugin/idtech3/bodies/entities/npc_types.hpp"

#include "plugin/idtech3/text.hpp"

#include <algorithm>

namespace troupe::idtech3 {
namespace {

void skip_past(std::string_view& text, std::string_view end) {
    text.remove_prefix(std::min(text.find(end), text.size()));
    text.remove_prefix(std::min(end.size(), text.size()));
}

bool is_blank(char character) {
    return character <= ' ';
}

/// The next word or quoted text, in lower case. Comments are as in C++.
std::optional<std::string> take_token(std::string_view& text) {
    while (!text.empty() &&
           (is_blank(text[0]) || text.starts_with("//") || text.starts_with("/*"))) {
        if (is_blank(text[0])) {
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
    const std::string_view word{text.begin(), std::ranges::find_if(text, is_blank)};
    const std::string_view token = quote != 0
                                       ? text.substr(0, text.find('"'))
                                       : word.substr(0, std::min(word.find("//"), word.find("/*")));
    text.remove_prefix(std::min(token.size() + quote, text.size()));
    return lower_case(token);
}

/// Reads a type's block. Empty if the game would refuse it.
std::string take_model(std::string_view& text) {
    // With its folders, a longer one overflows the game's buffers.
    constexpr std::size_t longest = 32;
    std::string model;
    std::string key;
    bool vehicle = false;
    int depth = 0;
    while (auto token = take_token(text)) {
        depth += (*token == "{" ? 1 : 0) - (*token == "}" ? 1 : 0);
        if (depth <= 0) {
            return vehicle || model.size() > longest ? "" : model;
        }
        model = key == "playermodel" ? *token : model;
        vehicle = vehicle || (key == "class" && *token == "class_vehicle");
        key = std::move(*token);
    }
    return "";
}

} // namespace

void add_npc_types(NpcTypes& types, std::string_view file) {
    constexpr std::size_t longest_name = 48;
    while (auto name = take_token(file)) {
        std::string model = take_model(file);
        if (!model.empty() && is_plain_word(*name) && name->size() <= longest_name &&
            name != "random") {
            types.emplace(std::move(*name), std::move(model));
        }
    }
}

NpcTypes read_npc_types(const Engine& engine) {
    constexpr std::size_t largest_file = 1 << 20;
    const std::string folder = "ext_data/NPCs";
    // The game's own list is this long, and it reads no file that does not fit.
    std::array<char, 2048> names{};
    auto count =
        static_cast<int>(engine.call(engine.dialect().npcs->syscalls.list_files, folder.c_str(),
                                     ".npc", names.data(), static_cast<int>(names.size())));
    NpcTypes types;
    for (const char* name = names.data(); count > 0; --count, name += std::strlen(name) + 1) {
        add_npc_types(types, engine.read_file(folder + '/' + name, largest_file).value_or(""));
    }
    return types;
}

} // namespace troupe::idtech3
