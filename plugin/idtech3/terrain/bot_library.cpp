#include "plugin/idtech3/terrain/bot_library.hpp"

#include "plugin/idtech3/engine/text.hpp"

namespace troupe::idtech3 {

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
    constexpr std::size_t largest = std::size_t{256} << 20;
    return engine_.read_file(file_name(), largest).value_or("");
}

std::size_t BotLibrary::area_at(Vector point) const {
    const StoredVector at = stored(point);
    return static_cast<std::size_t>(ask(numbers_.area_at, &at));
}

std::string BotLibrary::value_of(int entity, const char* key) const {
    std::array<char, 128> value{};
    engine_.call(numbers_.map_entity_value, entity, key, value.data(),
                 static_cast<int>(value.size()));
    return value.data();
}

std::vector<navigation::Entity> BotLibrary::map_entities() const {
    std::vector<navigation::Entity> entities;
    for (int entity = ask(numbers_.next_map_entity, 0); entity != 0;
         entity = ask(numbers_.next_map_entity, entity)) {
        navigation::Entity& read = entities.emplace_back();
        for (const char* key : {"classname", "targetname", "target", "health"}) {
            read.values[key] = value_of(entity, key);
        }
        const std::string model = value_of(entity, "model");
        read.model = model.starts_with('*') ? leading_number(model.substr(1)) : 0;
    }
    return entities;
}

} // namespace troupe::idtech3
