#pragma once

#include "routes/observation.hpp"

#include <map>
#include <optional>
#include <string>

namespace troupe::routes {

/// A length that the host was asked to measure.
struct Measure {
    enum class Answer : std::uint8_t { no, yes, unknown };

    Answer answer = Answer::unknown;
    double length = 0;
};

struct Aimed {
    Measure::Answer answer = Measure::Answer::unknown;
    Vector position;
};

/// The host's emotes by their lower-case names, each with whether it is held.
using Emotes = std::map<std::string, bool, std::less<>>;

/// What may be asked of the host. Where it cannot tell, the answer refuses nothing.
class World {
public:
    virtual ~World() = default;

    /// How much of the way, from 0 to 1, a body gets before the map stops it.
    [[nodiscard]] virtual double free_fraction(Vector from, Vector to) const = 0;
    /// How far a body put there would fall. `no` means that it is inside a wall.
    [[nodiscard]] virtual Measure drop_at(Vector position) const = 0;
    [[nodiscard]] virtual Measure path_between(Vector from, Vector to) const = 0;
    /// What keeps a body from walking there, as a noun phrase, or "". It costs a search, so it is
    /// for replies and never for a frame.
    [[nodiscard]] virtual std::string obstacle_between(Vector from, Vector to) const = 0;
    /// Whether a figure at `from` sees one at `to`. It may cost a trace: test the distance first.
    [[nodiscard]] virtual bool can_see(Vector from, Vector to) const = 0;
    /// Where a body would stand under that player's crosshair.
    [[nodiscard]] virtual Aimed aim_of(const Player& player) const = 0;
    [[nodiscard]] virtual double units_per_second(Speed speed) const = 0;

    [[nodiscard]] virtual std::optional<std::size_t> body_limit() const = 0;
    /// While that limit is 0: its cause and its remedy, or "".
    [[nodiscard]] virtual std::string why_no_bodies() const = 0;
    [[nodiscard]] virtual bool lacks_model(const std::string& model) const = 0;
    [[nodiscard]] virtual const Emotes& emotes() const = 0;
    /// Both give "", or else why the host cannot do that.
    [[nodiscard]] virtual std::string why_no_sound(const std::string& name) const = 0;
    [[nodiscard]] virtual std::string why_no_firing(const std::string& target) const = 0;
    /// "", or else why that player cannot possess a body now.
    [[nodiscard]] virtual std::string why_no_possession(const Player& player) const = 0;
    /// "", or else why the host cannot tell when an NPC is struck.
    [[nodiscard]] virtual std::string why_no_hurt() const = 0;
    [[nodiscard]] virtual bool shows_markers() const = 0;
};

/// The drop that a host answers over a pit or a hazard is more than this.
constexpr double pit_depth = 65536;

/// The safe floor under a point that is too high above it for a body to arrive at. Nothing for any
/// other point.
std::optional<Vector> floor_far_beneath(const World& world, Vector point);

/// The place at or before `from + step` to which a body can stroll from `from`: short of walls,
/// and on much the same floor. Nothing if there is a ledge.
std::optional<Vector> place_toward(const World& world, Vector from, Vector step);

} // namespace troupe::routes
