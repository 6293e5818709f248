#pragma once

#include "routes/arrival.hpp"
#include "routes/ids.hpp"
#include "routines/clock.hpp"

#include <algorithm>

namespace troupe::routines {

/// Where someone stands, and how they look there. What it leaves out is taken from elsewhere.
struct Look {
    std::optional<Vector> position;
    std::optional<double> yaw;
    std::string model;
    std::string emote;

    bool operator==(const Look&) const = default;

    void fill_from(const Look& other) {
        position = position ? position : other.position;
        yaw = yaw ? yaw : other.yaw;
        model = model.empty() ? other.model : model;
        emote = emote.empty() ? other.emote : emote;
    }
};

struct Spot {
    std::string key;
    Look look;                              ///< It always has a position.
    std::optional<routes::NpcNumber> owner; ///< It is that NPC's pose, and nobody else takes it.

    bool operator==(const Spot&) const = default;
};

constexpr std::size_t most_spots = 256;

struct Place {
    Placement centre;
    std::string name;
    std::vector<std::string> tags;
    std::optional<Hours> open;
    std::uint32_t radius = 128; ///< Within this a player has entered it.
    std::vector<Spot> spots;    ///< An NPC owns at most one.

    bool operator==(const Place&) const = default;

    [[nodiscard]] const Spot* spot_named(std::string_view key) const {
        const auto found = std::ranges::find(spots, key, &Spot::key);
        return found != spots.end() ? &*found : nullptr;
    }

    [[nodiscard]] const Spot* pose_of(routes::NpcNumber npc) const {
        const auto found = std::ranges::find(spots, std::optional{npc}, &Spot::owner);
        return found != spots.end() ? &*found : nullptr;
    }

    [[nodiscard]] bool is_open(GameTime time) const {
        return !open || open->contains(time_of_day(time));
    }
};

} // namespace troupe::routines
