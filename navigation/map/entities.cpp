#include "navigation/map/map.hpp"

#include "base/text.hpp"

#include <charconv>

namespace troupe::navigation {
namespace {

constexpr std::string_view blanks = " \t\r\n";

/// Comments count as blanks, as they do in the games.
void skip_blanks(std::string_view& text) {
    while (true) {
        text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
        if (!text.starts_with("//") && !text.starts_with("/*")) {
            return;
        }
        skip_past(text, text[1] == '/' ? "\n" : "*/");
    }
}

bool take(std::string_view& text, char mark) {
    skip_blanks(text);
    const bool found = text.starts_with(mark);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

/// A quoted text or a bare word.
std::string take_text(std::string_view& text) {
    const bool is_quoted = take(text, '"');
    const std::size_t end = is_quoted ? text.find('"') : text.find_first_of(blanks);
    if (end == std::string_view::npos) {
        throw MapError{"it is damaged: its list of entities lacks a quote or a bracket"};
    }
    std::string taken{text.substr(0, end)};
    text.remove_prefix(end + 1);
    return taken;
}

std::optional<double> take_number(std::string_view& text) {
    skip_blanks(text);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return error == std::errc{} && std::abs(number) <= world_edge ? std::optional{number}
                                                                  : std::nullopt;
}

} // namespace

std::string_view Entity::text(std::string_view key) const {
    const auto found = values.find(key);
    return found != values.end() ? found->second : std::string_view{};
}

std::optional<double> Entity::number(std::string_view key) const {
    std::string_view digits = text(key);
    return take_number(digits);
}

Vector Entity::origin() const {
    std::string_view digits = text("origin");
    return {take_number(digits).value_or(0), take_number(digits).value_or(0),
            take_number(digits).value_or(0)};
}

std::vector<Entity> read_entities(std::string_view text) {
    constexpr std::size_t most_entities = 16'384;
    text = text.substr(0, text.find('\0'));
    std::vector<Entity> entities;
    while (take(text, '{')) {
        if (entities.size() == most_entities) {
            throw MapError{"it has more than the limit of 16384 entities"};
        }
        Entity& entity = entities.emplace_back();
        while (!take(text, '}')) {
            std::string key = lower_case(take_text(text));
            entity.values.insert_or_assign(std::move(key), take_text(text));
        }
    }
    if (!text.empty()) {
        throw MapError{"it is damaged: its list of entities has text between two of them"};
    }
    return entities;
}

std::vector<Vector> Map::spawn_points() const {
    std::vector<Vector> points;
    for (const Entity& entity : entities) {
        const std::string_view kind = entity.text("classname");
        if ((kind.starts_with("info_player_") && kind != "info_player_intermission") ||
            (kind.starts_with("team_") && (kind.ends_with("spawn") || kind.ends_with("player")))) {
            points.push_back(entity.origin() - up * origin_height);
        }
    }
    return points;
}

const Entity* Map::target_of(const Entity& entity) const {
    const std::string name = lower_case(entity.text("target"));
    const auto found = std::ranges::find_if(entities, [&](const Entity& other) {
        return !name.empty() && lower_case(other.text("targetname")) == name;
    });
    return found != entities.end() ? &*found : nullptr;
}

double depth_of(const Entity& lift) {
    return lift.number("height").value_or(lift.bounds.high.z - lift.bounds.low.z -
                                          lift.number("lip").value_or(8));
}

} // namespace troupe::navigation
