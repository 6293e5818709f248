#pragma once

struct lua_State;

/// The names that a habit sees. Both are a `Sandbox::Furnish`, and the context of a run is its
/// `Visit`. examples/habits/troupe.lua describes them.
namespace troupe::routines {

void furnish_functions(lua_State* lua);
void furnish_visit(lua_State* lua);

} // namespace troupe::routines
