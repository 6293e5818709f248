#pragma once

struct lua_State;

namespace troupe::routines {

/// Pushes a table with the part of Lua's standard library that a `Sandbox` can keep within its
/// limits. It also gives strings their methods.
void push_safe_library(lua_State* lua);

} // namespace troupe::routines
