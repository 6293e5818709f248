#include "routines/habits/conversion_cost.hpp"

#include <lua.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string_view>

namespace troupe::routines {
namespace {

/// C's library finds each digit by arithmetic on a number that is as long as the magnitude.
double cost_of_digits(double number, double digits) {
    return 10 + magnitude_of(number) / 32 + digits * (1 + magnitude_of(number) / 1024);
}

/// `details` is what stands between the `%` and the letter.
double cost_of_conversion(lua_State* lua, int index, std::string_view details, char letter) {
    constexpr double any_conversion = 14;
    if (letter == 's' || letter == 'q') {
        const auto size = lua_type(lua, index) == LUA_TSTRING ? lua_rawlen(lua, index) : 0;
        // Quoting prints each control character by itself.
        return any_conversion + cost_as_text(lua, index) +
               static_cast<double>(size) * (letter == 'q' ? 3 : 1.0 / 256);
    }
    const double reading = any_conversion + cost_as_number(lua, index);
    if (std::string_view{"eEfFgG"}.find(letter) == std::string_view::npos) {
        return reading;
    }
    unsigned precision = 6;
    if (const std::size_t point = details.find('.'); point != std::string_view::npos) {
        std::from_chars(details.data() + point + 1, details.data() + details.size(), precision);
    }
    const double number = lua_tonumber(lua, index);
    const bool is_in_full = (letter == 'f' || letter == 'F') && std::abs(number) > 1;
    return reading + cost_of_digits(number, std::min(precision, 99U) +
                                                (is_in_full ? magnitude_of(number) / 3 : 0));
}

} // namespace

double magnitude_of(double number) {
    return std::isfinite(number) && number != 0 ? std::abs(std::ilogb(number)) : 0;
}

double cost_as_text(lua_State* lua, int index) {
    constexpr double one_print = 8;
    const int type = lua_type(lua, index);
    if (type == LUA_TNUMBER && lua_isinteger(lua, index) == 0) {
        return cost_of_digits(lua_tonumber(lua, index), 14);
    }
    return type == LUA_TSTRING ? 0 : one_print;
}

double cost_as_number(lua_State* lua, int index) {
    return lua_type(lua, index) == LUA_TSTRING
               ? 16 + static_cast<double>(lua_rawlen(lua, index)) / 2
               : 0;
}

double cost_of_format(lua_State* lua) {
    if (lua_type(lua, 1) != LUA_TSTRING) {
        return cost_as_text(lua, 1);
    }
    std::size_t size = 0;
    const char* text = lua_tolstring(lua, 1, &size);
    std::string_view format{text, size};
    double cost = static_cast<double>(size) / 4;
    for (int index = 2; index <= lua_gettop(lua);) {
        const std::size_t start = format.find('%');
        const std::size_t end = start == std::string_view::npos
                                    ? start
                                    : format.find_first_not_of("-+ #.0123456789", start + 1);
        if (end == std::string_view::npos) {
            break;
        }
        if (format[end] != '%') {
            cost += cost_of_conversion(lua, index++, format.substr(start + 1, end - start - 1),
                                       format[end]);
        }
        format.remove_prefix(end + 1);
    }
    return cost;
}

} // namespace troupe::routines
