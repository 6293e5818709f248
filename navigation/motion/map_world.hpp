#pragma once

#include "navigation/map/solids.hpp"
#include "navigation/motion/world.hpp"

namespace troupe::navigation {

/// A world that is worked out from the map's file. Its machines are at rest until they are put
/// elsewhere.
class MapWorld final : public World {
public:
    explicit MapWorld(const Solids& solids);

    [[nodiscard]] const Solids& solids() const { return solids_; }
    /// As `offset_of` is to answer.
    void put(const Machine& machine, std::optional<Vector> offset);

    [[nodiscard]] Box body() const override { return solids_.body(); }
    [[nodiscard]] Trace trace(Vector from, Vector to, const Box& shape) const override;
    [[nodiscard]] double gravity() const override { return solids().map().gravity; }
    [[nodiscard]] bool is_liquid(Vector point) const override { return solids_.is_water(point); }
    [[nodiscard]] std::optional<Vector> offset_of(const Machine& machine) const override;

private:
    const Solids& solids_;
    std::vector<std::optional<Vector>> offsets_;
};

/// Shows a sweep the solids of a machine that is at `offset`.
void meet_machine(Sweep& sweep, const Machine& machine, Vector offset);

} // namespace troupe::navigation
