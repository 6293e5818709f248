#pragma once

#include "routes/geometry.hpp"

#include <optional>
#include <string>

namespace troupe::commands {

/// What commands may ask the host. Where the host cannot tell, the answer refuses nothing.
class World {
public:
    virtual ~World() = default;

    /// How much of the way, from 0 to 1, a body gets before the map stops it.
    [[nodiscard]] virtual double free_fraction(routes::Vector from, routes::Vector to) const = 0;
    [[nodiscard]] virtual std::optional<std::size_t> body_limit() const = 0;
    [[nodiscard]] virtual bool lacks_model(const std::string& model) const = 0;
};

} // namespace troupe::commands
