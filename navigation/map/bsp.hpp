// The file format of both games' maps.
#pragma once

#include "navigation/map/effort.hpp"
#include "navigation/map/game_rules.hpp"
#include "navigation/map/transform.hpp"

namespace troupe::navigation {

/// What a model is made of.
struct Matter {
    std::vector<Brush> solids;
    std::vector<Box> hazards;
    std::vector<Box> waters;
    std::vector<Box> pits;
};

/// A view of a file, whose bytes must outlive it. Model 0 is the world. Whatever meets damage
/// throws a `MapError`.
class BspFile {
public:
    explicit BspFile(std::string_view bytes);

    [[nodiscard]] Game game() const { return game_; }
    [[nodiscard]] std::string_view entity_text() const;
    [[nodiscard]] std::size_t model_count() const;
    [[nodiscard]] Box bounds_of(std::size_t model) const;
    [[nodiscard]] Matter matter_of(std::size_t model, const Transform& transform,
                                   Effort& effort) const;
    /// All of them, whatever they are made of.
    [[nodiscard]] std::vector<Brush> brushes_of(std::size_t model, const Transform& transform,
                                                Effort& effort) const;

private:
    std::string_view bytes_;
    Game game_;
};

} // namespace troupe::navigation
