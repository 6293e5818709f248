#pragma once

#include "base/units.hpp"
#include "base/vector.hpp"

#include <array>
#include <limits>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// The values that commands, options and actions take, and how they declare them.
namespace troupe {

/// What stands in for a value: `none`, `run`, `loop`.
struct Keyword {
    std::string_view word;

    bool operator==(const Keyword&) const = default;
};

using Words = std::vector<std::string>;

using Value = std::variant<std::monostate, Keyword, std::int64_t, double, TimeRange, Vector,
                           std::string, Words, Placement>;

/// Each names the alternative of `Value` that it gives.
enum class Takes : std::uint8_t {
    flag,       ///< `monostate`: nothing follows the option's name.
    keyword,    ///< Only one of the keywords.
    whole,      ///< `int64_t`
    number,     ///< `double`
    duration,   ///< `TimeRange`: one time, or two with a `-` between them.
    position,   ///< `Vector`, or like `where`: what follows `at`.
    text,       ///< `string`: one word or one quoted text.
    name,       ///< `string`, in lower case: a key, an emote or the like.
    reference,  ///< `int64_t` for a number, `string` for a key or a name.
    rest,       ///< `string`: the rest of the line.
    words,      ///< `Words`: the rest of the line, split and unchecked.
    word,       ///< `string`, in lower case: like a name, but it may begin with a digit.
    variable,   ///< `string`, in lower case: names joined by dots, after a player and a colon if
                ///< it is a player's.
    names,      ///< `Words`: names with commas between them.
    hour,       ///< `int64_t`: milliseconds since midnight.
    hours,      ///< `TimeRange`: two hours with a `-` between them, in either order.
    weekdays,   ///< `int64_t`: a bit for each.
    span,       ///< `int64_t`: milliseconds of the game's clock, written with m, h or d.
    assignment, ///< `Words`: a variable and its value.
    quest_turn, ///< `Words`: a quest, one of `quest_turns`, and after `step` the step.
    who,        ///< `Words`: keys, numbers, groups and names, `this` or `all`.
    player,     ///< The keyword `me` or `player`, or a `string` as it was typed, with its `@`.
    where,      ///< Like `player`, or the keyword `here` or `there`, or what follows `at`: a
                ///< `Vector`, or with `yaw` a `Placement`.
    pace,       ///< The keyword `walk` or `run`, a `double` after `speed`, or a `TimeRange`
                ///< after `in`.
    dice,       ///< `string`, in lower case: `2d6+1`.
    for_player, ///< Like `player`, after the word `for`.
    moment,     ///< Like `hour`, or like `name`.
};

constexpr std::array<std::string_view, 5> quest_turns{"start", "step", "complete", "fail", "reset"};

constexpr double farthest_coordinate = 1'000'000;
constexpr double highest_npc_number = 1'000'000;
/// In units a second.
constexpr double lowest_speed = 0.1;
constexpr double highest_speed = 100'000;
constexpr double most_dice = 100;
/// And the most that is added to a roll, or taken off it.
constexpr double most_sides = 1'000'000;

struct ValueSyntax {
    Takes kind = Takes::flag;
    std::string_view label; ///< For help: `<id>`.
    std::vector<std::string_view> keywords;
    /// The range of a whole number, a number, or a duration in milliseconds. For a text, a `least`
    /// of 0 lets it be empty, and `most` replaces the usual limit on its bytes.
    double least = std::numeric_limits<double>::lowest();
    double most = std::numeric_limits<double>::max();
    std::string_view meaning; ///< What a reference is, for errors.

    bool operator==(const ValueSyntax&) const = default;
};

} // namespace troupe
