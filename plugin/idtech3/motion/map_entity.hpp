#pragma once

#include <charconv>
#include <string>

namespace troupe::idtech3 {

/// An entity as the map's maker wrote it.
struct MapEntity {
    std::string kind, name, target;
    int model = 0; ///< The number of its brushes, or 0.
    bool must_be_shot = false;
};

/// `value_of` gives the text of one of its keys.
MapEntity map_entity_from(const auto& value_of) {
    const auto number_in = [](std::string_view text) {
        int number = 0;
        std::from_chars(text.data(), text.data() + text.size(), number);
        return number;
    };
    const std::string model = value_of("model");
    return {.kind = value_of("classname"),
            .name = value_of("targetname"),
            .target = value_of("target"),
            .model = model.starts_with('*') ? number_in(model.substr(1)) : 0,
            .must_be_shot = number_in(value_of("health")) > 0};
}

} // namespace troupe::idtech3
