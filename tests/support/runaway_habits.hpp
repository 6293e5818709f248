#pragma once

#include <string>
#include <vector>

namespace troupe::tests {

struct RunawayHabit {
    std::string source; ///< One line of Lua.
    std::string cause;  ///< A part of the error that stops it.
};

/// Habits that would hang the server or use up its memory or its stack, were they not stopped.
inline std::vector<RunawayHabit> runaway_habits() {
    const std::string endless = "function() while true do end end";
    return {
        {"while true do end", "too long"},
        {"::again:: goto again", "too long"},
        {"while true do pcall(" + endless + ") end", "too long"},
        {"while true do xpcall(" + endless + ", " + endless + ") end", "too long"},
        {"while true do coroutine.resume(coroutine.create(" + endless + ")) end", "too long"},
        {"local function f() coroutine.wrap(f)() end while true do pcall(f) end", "too long"},
        {"local function f() return f() end f()", "too long"},
        {"local function f() return 1 + f() end f()", "too long"},
        {"local t = {} while true do t[#t + 1] = {} end", "too long"},
        {"local s = 'x' while true do s = s .. s end", "memory"},
        {"while true do pcall(string.rep, 'x', 100000) end", "too long"},
        {"string.rep('x', 1 << 40)", "too long"},
        {"string.rep('', 1 << 62)", "too long"},
        {"string.rep('a', 40):find(string.rep('a*', 20) .. 'b')", "too long"},
        {"string.rep('a', 40):match(string.rep('a?', 40) .. 'b')", "too long"},
        {"string.rep('a', 5000):gsub('.-.-b', '')", "too long"},
        {"for _ in string.rep('(', 9000):gmatch('%b()') do end", "too long"},
        {"local t = {} setmetatable(t, {__call = t}) t()", "__call"},
        {"local a = string.char(0):rep(500) for n = 1, 1000 do local b = a <= a end", "too long"},
        {"table.move({}, 1, 1 << 60, 2)", "too long"},
        {"table.concat(setmetatable({}, {__index = rawlen}), '', 1, 1 << 60)", "too long"},
        {"setmetatable({}, {__gc = " + endless + "})", "__gc"},
        {"local x <close> = setmetatable({}, {__close = " + endless + "})", "__close"},
        {"local m = {} local x = setmetatable({}, m) m.__close = " + endless +
             " local y <close> = x",
         "non-closable"},
        {"error(setmetatable({}, {__tostring = " + endless + "}))", "no text"},
        {"error(string.rep('\\n', 999))", "???"}};
}

} // namespace troupe::tests
