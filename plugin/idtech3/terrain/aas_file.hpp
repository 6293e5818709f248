#pragma once

#include "plugin/idtech3/terrain/area_graph.hpp"

#include <string_view>

namespace troupe::idtech3 {

/// The areas in a map's bot navigation file, with the links that an unarmed body can take.
/// Empty if the file is damaged.
AreaGraph read_aas(std::string_view file);

} // namespace troupe::idtech3
