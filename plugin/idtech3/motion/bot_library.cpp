#include "plugin/idtech3/motion/bot_library.hpp"

#include <algorithm>
#include <charconv>

namespace troupe::idtech3 {
namespace {

int number_in(std::string_view text) {
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

} // namespace

std::string BotLibrary::file_name() const {
    return "maps/" + engine_.cvar("mapname") + ".aas";
}

bool BotLibrary::is_expected() const {
    return engine_.cvar_number("bot_enable") != 0 && engine_.has_file(file_name());
}

bool BotLibrary::is_ready() const {
    return ask(numbers_.initialized) != 0;
}

std::string BotLibrary::navigation_file() const {
    const Syscalls& syscalls = engine_.dialect().syscalls;
    int handle = 0;
    const int size = ask(syscalls.file_open, file_name().c_str(), &handle, 0);
    if (handle == 0) {
        return {};
    }
    std::string file(static_cast<std::size_t>(std::max(size, 0)), '\0');
    engine_.call(numbers_.file_read, file.data(), static_cast<int>(file.size()), handle);
    engine_.call(syscalls.file_close, handle);
    return file;
}

std::size_t BotLibrary::area_at(Vector point) const {
    return static_cast<std::size_t>(ask(numbers_.area_at, &point));
}

std::string BotLibrary::value_of(int entity, const char* key) const {
    std::array<char, 128> value{};
    engine_.call(numbers_.map_entity_value, entity, key, value.data(),
                 static_cast<int>(value.size()));
    return value.data();
}

std::vector<MapEntity> BotLibrary::map_entities() const {
    std::vector<MapEntity> entities;
    for (int entity = ask(numbers_.next_map_entity, 0); entity != 0;
         entity = ask(numbers_.next_map_entity, entity)) {
        const std::string model = value_of(entity, "model");
        entities.push_back({.kind = value_of(entity, "classname"),
                            .name = value_of(entity, "targetname"),
                            .target = value_of(entity, "target"),
                            .model = model.starts_with('*') ? number_in(model.substr(1)) : 0,
                            .must_be_shot = number_in(value_of(entity, "health")) > 0});
    }
    return entities;
}

} // namespace troupe::idtech3
