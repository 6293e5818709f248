#include "routines/habits/library.hpp"

#include "base/text.hpp"
#include "routines/habits/pattern_cost.hpp"
#include "routines/habits/sandbox.hpp"

#include <lua.hpp>

#include <cmath>

namespace troupe::routines {
namespace {

/// The steps that a call with the arguments on the stack can take at worst. Lua's hooks do not
/// run inside a C function, so this is charged beforehand.
using Cost = double (*)(lua_State*);

std::string_view text_or_empty_at(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* text = lua_tolstring(lua, index, &size);
    return {text != nullptr ? text : "", size};
}

double number_at(lua_State* lua, int index, double otherwise) {
    return lua_isnumber(lua, index) != 0 ? lua_tonumber(lua, index) : otherwise;
}

double length_of_list(lua_State* lua) {
    return static_cast<double>(lua_rawlen(lua, 1));
}

double matching(lua_State* lua) {
    return pattern_cost(text_or_empty_at(lua, 1), text_or_empty_at(lua, 2));
}

double finding(lua_State* lua) {
    return lua_toboolean(lua, 4) != 0 ? static_cast<double>(text_or_empty_at(lua, 1).size() *
                                                            text_or_empty_at(lua, 2).size()) /
                                            64
                                      : matching(lua);
}

double substituting(lua_State* lua) {
    const std::size_t replacement =
        lua_type(lua, 3) == LUA_TSTRING ? text_or_empty_at(lua, 3).size() : 8;
    return matching(lua) + static_cast<double>(text_or_empty_at(lua, 1).size() * replacement) / 8;
}

double repeating(lua_State* lua) {
    return number_at(lua, 2, 0) / 8;
}

/// For a range whose first index is the argument `First`.
template <int First>
double ranging(lua_State* lua) {
    return std::max(number_at(lua, First + 1, length_of_list(lua)) - number_at(lua, First, 1), 0.0);
}

/// Without a position, `insert` and `remove` work at the end.
template <int Arguments>
double shifting(lua_State* lua) {
    return lua_gettop(lua) >= Arguments ? length_of_list(lua) / 2 : 0;
}

double sorting(lua_State* lua) {
    return 2 * length_of_list(lua) * std::log2(length_of_list(lua) + 1);
}

/// An error unwinds the C++ stack, which takes as long as this many instructions.
double catching(lua_State* /*lua*/) {
    return 200;
}

int call_original(lua_State* lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

template <Cost CostOf>
int charged(lua_State* lua) {
    Sandbox::charge(lua, CostOf(lua));
    return call_original(lua);
}

int making_any_byte(lua_State* lua) {
    const int results = call_original(lua);
    Sandbox& sandbox = Sandbox::of(lua);
    sandbox.has_zero_bytes =
        sandbox.has_zero_bytes || text_or_empty_at(lua, -1).find('\0') != std::string_view::npos;
    return results;
}

int next_match(lua_State* lua) {
    lua_settop(lua, 0);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_call(lua, 0, LUA_MULTRET);
    // One pass has been paid for, but each call after the last match searches the rest again.
    Sandbox::charge(lua, lua_gettop(lua) == 0 ? lua_tonumber(lua, lua_upvalueindex(2)) : 0);
    return lua_gettop(lua);
}

int each_match(lua_State* lua) {
    // Here `^` anchors nothing.
    const std::string_view pattern = text_or_empty_at(lua, 2);
    const double cost = pattern_cost(
        text_or_empty_at(lua, 1), std::string{pattern.starts_with('^') ? "%" : ""}.append(pattern));
    Sandbox::charge(lua, cost);
    call_original(lua);
    lua_pushnumber(lua, cost);
    lua_pushcclosure(lua, next_match, 2);
    return 1;
}

/// Hooks do not run in a finalizer or in the collection of weak tables, and may be off in
/// `__close`. A `__len` could lie about a cost. The table gets a copy, so that none can be added
/// later.
int set_metatable(lua_State* lua) {
    Sandbox::charge(lua, 200);
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (lua_getmetatable(lua, 1) != 0 && lua_getfield(lua, -1, "__metatable") != LUA_TTABLE) {
        return luaL_error(lua, "cannot change a protected metatable");
    }
    lua_settop(lua, 2);
    if (!lua_isnil(lua, 2)) {
        luaL_checktype(lua, 2, LUA_TTABLE);
        lua_newtable(lua);
        for (lua_pushnil(lua); lua_next(lua, 2) != 0;) {
            const std::string_view name =
                lua_type(lua, -2) == LUA_TSTRING ? text_or_empty_at(lua, -2) : "";
            if (name == "__gc" || name == "__close" || name == "__mode" || name == "__len") {
                return luaL_error(lua, "a habit cannot use %s", name.data());
            }
            // Lua follows a chain of these without end, and without a hook.
            if (name == "__call" && !lua_isfunction(lua, -1)) {
                return luaL_error(lua, "__call must be a function");
            }
            lua_pushvalue(lua, -2);
            lua_insert(lua, -2);
            lua_rawset(lua, 3);
        }
        lua_pushvalue(lua, 2);
        lua_setfield(lua, 3, "__metatable");
    }
    lua_setmetatable(lua, 1);
    lua_settop(lua, 1);
    return 1;
}

int print(lua_State* lua) {
    std::string line;
    for (int index = 1; index <= lua_gettop(lua) && line.size() < longest_text; ++index) {
        line.append(index > 1 ? " " : "").append(luaL_tolstring(lua, index, nullptr));
        lua_pop(lua, 1);
    }
    Sandbox::of(lua).printed = printable(line, 200);
    return 0;
}

struct Member {
    const char* name;
    lua_CFunction wrapper = nullptr; ///< It gets the original as its upvalue.
};

/// Pushes a table with only those members of the library.
void push_selection(lua_State* lua, lua_CFunction open, std::initializer_list<Member> members) {
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
    lua_createtable(lua, 0, static_cast<int>(members.size()));
    for (const auto& [name, wrapper] : members) {
        lua_getfield(lua, -2, name);
        if (wrapper != nullptr) {
            lua_pushcclosure(lua, wrapper, 1);
        }
        lua_setfield(lua, -2, name);
    }
    lua_remove(lua, -2);
}

void add_strings(lua_State* lua) {
    push_selection(lua, luaopen_string,
                   {{"byte"},
                    {"char", making_any_byte},
                    {"format", making_any_byte},
                    {"len"},
                    {"lower"},
                    {"reverse"},
                    {"sub"},
                    {"upper"},
                    {"rep", charged<repeating>},
                    {"find", charged<finding>},
                    {"match", charged<matching>},
                    {"gsub", charged<substituting>},
                    {"gmatch", each_match}});
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -2, "__index");
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 2);
    lua_setfield(lua, -2, "string");
}

/// Lua's own `xpcall` would run the handler inside the hook that stops a loop, where no hook runs.
void add_xpcall(lua_State* lua) {
    constexpr std::string_view source = R"(
        local pcall = ...
        local function handled(handler, succeeded, ...)
            if succeeded then return true, ... end
            return false, (handler((...)))
        end
        return function(work, handler, ...) return handled(handler, pcall(work, ...)) end)";
    if (luaL_loadbufferx(lua, source.data(), source.size(), "=xpcall", "t") != LUA_OK) {
        lua_error(lua);
    }
    lua_getfield(lua, -2, "pcall");
    lua_call(lua, 1, 1);
    lua_setfield(lua, -2, "xpcall");
}

} // namespace

void push_safe_library(lua_State* lua) {
    push_selection(lua, luaopen_base,
                   {{"assert"},
                    {"error"},
                    {"getmetatable"},
                    {"ipairs"},
                    {"next"},
                    {"pairs"},
                    {"rawequal"},
                    {"rawget"},
                    {"rawlen"},
                    {"rawset"},
                    {"select"},
                    {"tonumber"},
                    {"tostring"},
                    {"type"},
                    {"_VERSION"},
                    {"pcall", charged<catching>},
                    {"print", print},
                    {"setmetatable", set_metatable}});
    add_xpcall(lua);
    add_strings(lua);
    push_selection(lua, luaopen_table,
                   {{"pack"},
                    {"concat", charged<ranging<3>>},
                    {"unpack", charged<ranging<2>>},
                    {"move", charged<ranging<2>>},
                    {"insert", charged<shifting<3>>},
                    {"remove", charged<shifting<2>>},
                    {"sort", charged<sorting>}});
    lua_setfield(lua, -2, "table");
    push_selection(lua, luaopen_math,
                   {{"abs"}, {"acos"},       {"asin"}, {"atan"}, {"ceil"}, {"cos"}, {"deg"},
                    {"exp"}, {"floor"},      {"fmod"}, {"huge"}, {"log"},  {"max"}, {"maxinteger"},
                    {"min"}, {"mininteger"}, {"modf"}, {"pi"},   {"rad"},  {"sin"}, {"sqrt"},
                    {"tan"}, {"tointeger"},  {"type"}, {"ult"}});
    lua_setfield(lua, -2, "math");
    push_selection(lua, luaopen_coroutine,
                   {{"isyieldable"},
                    {"running"},
                    {"status"},
                    {"close"},
                    {"yield", charged<catching>},
                    {"create", charged<catching>},
                    {"wrap", charged<catching>},
                    {"resume", charged<catching>}});
    lua_setfield(lua, -2, "coroutine");
}

} // namespace troupe::routines
