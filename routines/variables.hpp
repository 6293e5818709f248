#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace troupe::routines {

/// The name of a variable, in lower case, and who keeps its value.
struct Variable {
    enum class Kind : std::uint8_t {
        free, ///< Admins and actions set it.
        hour,
        day,
        weekday,
        daypart,
        location,
        spot,
        destination,
        routine_mode,
        quest_state,
        quest_step,
        personal, ///< A player's own: `player:met` or `alice:met`.
    };

    explicit Variable(std::string_view lower_case_name);

    bool operator==(const Variable&) const = default;

    /// Of a player's: what follows the colon.
    [[nodiscard]] std::string own_name() const { return name.substr(subject.size() + 1); }
    [[nodiscard]] bool is_time() const { return kind >= Kind::hour && kind <= Kind::daypart; }
    [[nodiscard]] bool is_about_npc() const {
        return kind >= Kind::location && kind <= Kind::routine_mode;
    }

    std::string name;
    Kind kind = Kind::free;
    std::string subject; ///< The key of the NPC or the quest that it is about, or its player.
};

} // namespace troupe::routines
