#pragma once

#include "routes/npc.hpp"
#include "routines/routine.hpp"
#include "scene_io/hycitizens/reconciler.hpp"

/// What a file says of each kind of record. An import leaves the rest of a record alone.
namespace troupe::scene_io::hycitizens {

std::span<const Facet<routes::Npc>> npc_facets();
std::span<const Facet<routines::Place>> place_facets();
std::span<const Facet<routines::Rule>> rule_facets();

} // namespace troupe::scene_io::hycitizens
