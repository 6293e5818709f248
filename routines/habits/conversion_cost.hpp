#pragma once

struct lua_State;

/// The steps that Lua takes to turn numbers into texts and back. They depend on the values alone,
/// so they are the same on every platform.
namespace troupe::routines {

/// For the value at `index`, where a text is wanted.
double cost_as_text(lua_State* lua, int index);
/// For the value at `index`, where a number is wanted.
double cost_as_number(lua_State* lua, int index);
/// For `string.format`, with the arguments on the stack.
double cost_of_format(lua_State* lua);
/// How many binary digits lie between the number's first and the point.
double magnitude_of(double number);

} // namespace troupe::routines
