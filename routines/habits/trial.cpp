#include "routines/habits/trial.hpp"

#include "routines/habits/sandbox.hpp"

#include <lua.hpp>

namespace troupe::routines {
namespace {

int note_unknown_name(lua_State* lua) {
    *static_cast<bool*>(Sandbox::of(lua).context()) = true;
    return 0;
}

void watch_unknown_names(lua_State* lua) {
    lua_createtable(lua, 0, 1);
    lua_pushcfunction(lua, note_unknown_name);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}

} // namespace

bool only_defines_functions(std::string_view source) {
    if (source.find("function") == std::string_view::npos) {
        return false;
    }
    Sandbox sandbox;
    bool has_read_a_name = false;
    const bool failed = sandbox.compile(source, watch_unknown_names) ||
                        sandbox.run([](lua_State*) {}, &has_read_a_name);
    return !failed && !has_read_a_name && sandbox.printed.empty();
}

} // namespace troupe::routines
