#include "routines/habits/library.hpp"

#include "base/text.hpp"
#include "routines/habits/conversion_cost.hpp"
#include "routines/habits/pattern_cost.hpp"
#include "routines/habits/sandbox.hpp"

#include <lua.hpp>

#include <algorithm>
#include <climits>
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

/// A plain search compares anew wherever the first byte fits.
double finding(lua_State* lua) {
    if (lua_toboolean(lua, 4) == 0) {
        return matching(lua);
    }
    const std::string_view subject = text_or_empty_at(lua, 1);
    const std::string_view wanted = text_or_empty_at(lua, 2);
    const auto tries = wanted.size() > 1 ? std::ranges::count(subject, wanted.front()) : 0;
    return static_cast<double>(subject.size() * wanted.size()) / 64 +
           static_cast<double>(tries) / 2;
}

double substituting(lua_State* lua) {
    const std::size_t replacement =
        lua_type(lua, 3) == LUA_TSTRING ? text_or_empty_at(lua, 3).size() : 8;
    return matching(lua) + static_cast<double>(text_or_empty_at(lua, 1).size() * replacement) / 8;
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

double nothing(lua_State* /*lua*/) {
    return 0;
}

/// What it costs to convert the arguments from the `First` to the `Last`.
template <double (*CostAt)(lua_State*, int), int First = 1, int Last = INT_MAX>
double converting(lua_State* lua) {
    double cost = 0;
    for (int index = First; index <= std::min(Last, lua_gettop(lua)); ++index) {
        cost += CostAt(lua, index);
    }
    return cost;
}

/// For a function that takes so many texts, and then numbers.
template <int Texts>
double texts_then_numbers(lua_State* lua) {
    return converting<cost_as_text, 1, Texts>(lua) + converting<cost_as_number, Texts + 1>(lua);
}

constexpr Cost numbers = converting<cost_as_number>;

double each_byte(lua_State* lua) {
    const double conversion = cost_as_text(lua, 1);
    return conversion + static_cast<double>(text_or_empty_at(lua, 1).size()) / 16;
}

double repeated_bytes(lua_State* lua) {
    const double conversions =
        cost_as_text(lua, 1) + cost_as_number(lua, 2) + converting<cost_as_text, 3, 3>(lua);
    return conversions + std::max(number_at(lua, 2, 0), 0.0) / 4;
}

double copying(lua_State* lua) {
    const double conversions = texts_then_numbers<1>(lua);
    const auto size = static_cast<double>(text_or_empty_at(lua, 1).size());
    const auto place = [&](double index) {
        return index < 0 ? size + index : std::min(index, size);
    };
    const double length = place(number_at(lua, 3, -1)) - place(number_at(lua, 2, 1));
    return conversions + (length > 0 ? std::min(length, size) / 32 : 0);
}

/// The way to a table's first entry leads past all its empty places.
double starting_to_traverse(lua_State* lua) {
    return lua_isnoneornil(lua, 2) ? static_cast<double>(Sandbox::of(lua).largest_table()) / 512
                                   : 0;
}

double joining(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const lua_Integer first = luaL_optinteger(lua, 3, 1);
    const auto last = luaL_optinteger(lua, 4, static_cast<lua_Integer>(lua_rawlen(lua, 1)));
    // This look at the items is work too.
    Sandbox::charge(lua, static_cast<double>(last) - static_cast<double>(first));
    double cost = converting<cost_as_text, 2, 2>(lua) + converting<cost_as_number, 3>(lua);
    // Lua stops at the first that is missing.
    for (lua_Integer item = first; item <= last && item < LUA_MAXINTEGER; ++item) {
        const bool is_missing = lua_rawgeti(lua, 1, item) == LUA_TNIL;
        cost += 1 + cost_as_text(lua, -1);
        lua_pop(lua, 1);
        if (is_missing || cost > Sandbox::most_steps) {
            break;
        }
    }
    return cost;
}

/// The remainder is found bit by bit.
double dividing(lua_State* lua) {
    return numbers(lua) +
           (magnitude_of(number_at(lua, 1, 0)) + magnitude_of(number_at(lua, 2, 0))) / 4;
}

/// A large angle takes long to bring into one turn.
double turning(lua_State* lua) {
    return numbers(lua) + (magnitude_of(number_at(lua, 1, 0)) > 20 ? 8 : 1);
}

/// A message gets the place put before it.
double raising(lua_State* lua) {
    return 20 + converting<cost_as_number, 2>(lua);
}

int call_original(lua_State* lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

/// `Work` is counted in full. `Rounds` is that of a loop in which each round is like an
/// instruction.
template <Cost Work, Cost Rounds = nothing>
int charged(lua_State* lua) {
    // First, since finding the rounds may turn a number into a text.
    Sandbox::charge_exactly(lua, lua_gettop(lua) / 2.0 + Work(lua));
    Sandbox::charge(lua, Rounds(lua));
    const int results = call_original(lua);
    Sandbox& sandbox = Sandbox::of(lua);
    sandbox.most_values = std::max(sandbox.most_values, static_cast<std::size_t>(results));
    Sandbox::charge_exactly(lua, results / 2.0);
    return results;
}

template <Cost Work>
int making_any_byte(lua_State* lua) {
    const int results = charged<Work>(lua);
    Sandbox& sandbox = Sandbox::of(lua);
    sandbox.has_zero_bytes =
        sandbox.has_zero_bytes || text_or_empty_at(lua, -1).find('\0') != std::string_view::npos;
    return results;
}

/// Stands in for the table or the function that `gsub` was given.
int replacement_for(lua_State* lua) {
    if (lua_istable(lua, lua_upvalueindex(1))) {
        lua_settop(lua, 1);
        lua_gettable(lua, lua_upvalueindex(1));
    } else {
        lua_pushvalue(lua, lua_upvalueindex(1));
        lua_insert(lua, 1);
        lua_call(lua, lua_gettop(lua) - 1, 1);
    }
    Sandbox::charge_exactly(lua,
                            3 + (lua_type(lua, -1) == LUA_TNUMBER ? cost_as_text(lua, -1) : 0));
    return 1;
}

int substitute(lua_State* lua) {
    if (lua_istable(lua, 3) || lua_isfunction(lua, 3)) {
        lua_pushvalue(lua, 3);
        lua_pushcclosure(lua, replacement_for, 1);
        lua_replace(lua, 3);
    }
    return charged<texts_then_numbers<3>, substituting>(lua);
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
    Sandbox::charge_exactly(lua, texts_then_numbers<2>(lua));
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
            Sandbox::charge(lua, 6);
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
    Sandbox::charge_exactly(lua, 10 + converting<cost_as_text>(lua) + 2 * lua_gettop(lua));
    std::string line;
    for (int index = 1; index <= lua_gettop(lua) && line.size() < longest_text; ++index) {
        line.append(index > 1 ? " " : "").append(luaL_tolstring(lua, index, nullptr));
        lua_pop(lua, 1);
    }
    Sandbox::charge_exactly(lua, static_cast<double>(std::min(line.size(), longest_text)) / 2);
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
                   {{"byte", charged<texts_then_numbers<1>>},
                    {"char", making_any_byte<numbers>},
                    {"format", making_any_byte<cost_of_format>},
                    {"len", charged<texts_then_numbers<1>>},
                    {"lower", charged<each_byte>},
                    {"reverse", charged<each_byte>},
                    {"sub", charged<copying>},
                    {"upper", charged<each_byte>},
                    {"rep", charged<repeated_bytes>},
                    {"find", charged<texts_then_numbers<2>, finding>},
                    {"match", charged<texts_then_numbers<2>, matching>},
                    {"gsub", substitute},
                    {"gmatch", each_match}});
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    // Arithmetic on a text reads it as a number.
    for (const char* name :
         {"__add", "__sub", "__mul", "__mod", "__pow", "__div", "__idiv", "__unm"}) {
        lua_getfield(lua, -1, name);
        lua_pushcclosure(
            lua, name == std::string_view{"__mod"} ? charged<dividing> : charged<numbers>, 1);
        lua_setfield(lua, -2, name);
    }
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
                   {{"assert", charged<nothing>},
                    {"error", charged<raising>},
                    {"getmetatable"},
                    {"ipairs"},
                    {"next", charged<starting_to_traverse>},
                    {"pairs", charged<starting_to_traverse>},
                    {"rawequal"},
                    {"rawget"},
                    {"rawlen"},
                    {"rawset"},
                    {"select", charged<nothing>},
                    {"tonumber", charged<numbers>},
                    {"tostring", charged<converting<cost_as_text>>},
                    {"type"},
                    {"_VERSION"},
                    {"pcall", charged<nothing, catching>},
                    {"print", print},
                    {"setmetatable", set_metatable}});
    add_xpcall(lua);
    add_strings(lua);
    push_selection(lua, luaopen_table,
                   {{"pack", charged<nothing>},
                    {"concat", charged<joining>},
                    {"unpack", charged<numbers, ranging<2>>},
                    {"move", charged<numbers, ranging<2>>},
                    {"insert", charged<nothing, shifting<3>>},
                    {"remove", charged<nothing, shifting<2>>},
                    {"sort", charged<nothing, sorting>}});
    lua_setfield(lua, -2, "table");
    push_selection(lua, luaopen_math,
                   {{"abs", charged<numbers>},
                    {"acos", charged<numbers>},
                    {"asin", charged<numbers>},
                    {"atan", charged<numbers>},
                    {"ceil", charged<numbers>},
                    {"cos", charged<turning>},
                    {"deg", charged<numbers>},
                    {"exp", charged<numbers>},
                    {"floor", charged<numbers>},
                    {"fmod", charged<dividing>},
                    {"huge"},
                    {"log", charged<numbers>},
                    {"max", charged<numbers>},
                    {"maxinteger"},
                    {"min", charged<numbers>},
                    {"mininteger"},
                    {"modf", charged<numbers>},
                    {"pi"},
                    {"rad", charged<numbers>},
                    {"sin", charged<turning>},
                    {"sqrt", charged<numbers>},
                    {"tan", charged<turning>},
                    {"tointeger", charged<numbers>},
                    {"type"},
                    {"ult", charged<numbers>}});
    lua_setfield(lua, -2, "math");
    push_selection(lua, luaopen_coroutine,
                   {{"isyieldable"},
                    {"running"},
                    {"status"},
                    {"close"},
                    {"yield", charged<nothing, catching>},
                    {"create", charged<nothing, catching>},
                    {"wrap", charged<nothing, catching>},
                    {"resume", charged<nothing, catching>}});
    lua_setfield(lua, -2, "coroutine");
}

} // namespace troupe::routines
