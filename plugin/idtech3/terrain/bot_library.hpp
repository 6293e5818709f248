#pragma once

#include "navigation/map/map.hpp"
#include "plugin/idtech3/engine/engine.hpp"

namespace troupe::idtech3 {

/// What the engine's bot library knows of the map.
class BotLibrary {
public:
    BotLibrary(const Engine& engine, const BotSyscalls& numbers)
        : engine_{engine}, numbers_{numbers} {}

    /// Whether it is going to be ready, if the file is sound.
    [[nodiscard]] bool is_expected() const;
    /// It has checked the file against the map. Ask nothing below until then.
    [[nodiscard]] bool is_ready() const;

    [[nodiscard]] std::string navigation_file() const;
    [[nodiscard]] std::size_t area_at(Vector point) const;
    /// With only the keys that `Machinery` reads.
    [[nodiscard]] std::vector<navigation::Entity> map_entities() const;

private:
    [[nodiscard]] std::string file_name() const;
    [[nodiscard]] int ask(int number, auto... arguments) const {
        return static_cast<int>(engine_.call(number, arguments...));
    }
    [[nodiscard]] std::string value_of(int entity, const char* key) const;

    const Engine& engine_;
    BotSyscalls numbers_;
};

} // namespace troupe::idtech3
