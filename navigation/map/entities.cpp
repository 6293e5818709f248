#include "navigation/map/entities.hpp"

#include "base/text.hpp"
#include "navigation/map/map_error.hpp"
#include "navigation/map/transform.hpp"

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

/// A quoted text or a bare word, cut where the games cut it.
std::string take_text(std::string_view& text) {
    constexpr std::size_t longest_token = 1023;
    const bool is_quoted = take(text, '"');
    const std::size_t end = is_quoted ? text.find('"') : text.find_first_of(blanks);
    if (end == std::string_view::npos) {
        throw MapError{"it is damaged: its list of entities lacks a quote or a bracket"};
    }
    std::string taken{text.substr(0, std::min(end, longest_token))};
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

double Entity::number_or(std::string_view key, double usual) const {
    const double given = number(key).value_or(0);
    return std::abs(given) >= 1e-6 ? given : usual;
}

bool Entity::has_flag(unsigned bits) const {
    const std::string_view digits = text("spawnflags");
    long long flags = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), flags);
    return (static_cast<unsigned>(flags) & bits) != 0;
}

Vector Entity::vector(std::string_view key) const {
    std::string_view digits = text(key);
    return {take_number(digits).value_or(0), take_number(digits).value_or(0),
            take_number(digits).value_or(0)};
}

Vector Entity::angles() const {
    return values.contains("angles") ? vector("angles") : Vector{0, number("angle").value_or(0), 0};
}

Vector Entity::direction() const {
    const Vector turn = angles();
    // These two yaws stand for up and down.
    if (turn == Vector{0, -1, 0} || turn == Vector{0, -2, 0}) {
        return turn.y == -1 ? up : up * -1;
    }
    return Transform{{}, turn}.turned({1, 0, 0});
}

std::vector<Entity> read_entities(std::string_view text) {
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

} // namespace troupe::navigation
