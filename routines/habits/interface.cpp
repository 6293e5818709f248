#include "routines/habits/interface.hpp"

#include "base/number.hpp"
#include "routines/habits/sandbox.hpp"
#include "routines/habits/visit.hpp"
#include "routines/spelling.hpp"

#include <lua.hpp>

namespace troupe::routines {
namespace {

using routes::NpcNumber;

constexpr const char* actor_type = "Actor";

std::string text_at(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* text = luaL_checklstring(lua, index, &size);
    return {text, size};
}

std::string word_at(lua_State* lua, int index) {
    return lower_case(text_at(lua, index));
}

double finite_at(lua_State* lua, int index) {
    const double number = luaL_checknumber(lua, index);
    luaL_argcheck(lua, std::isfinite(number), index, "it is not a finite number");
    return number;
}

/// Calls `take` with each item on top of the stack. A single value is a list of one.
void for_each_item(lua_State* lua, int index, const auto& take) {
    const bool is_list = lua_istable(lua, index);
    const lua_Integer count = is_list ? static_cast<lua_Integer>(lua_rawlen(lua, index)) : 1;
    Sandbox::charge(lua, 10 * static_cast<double>(count));
    for (lua_Integer item = 1; item <= count; ++item) {
        if (is_list) {
            lua_rawgeti(lua, index, item);
        } else {
            lua_pushvalue(lua, index);
        }
        take();
        lua_pop(lua, 1);
    }
}

int push_boolean(lua_State* lua, bool truth) {
    lua_pushboolean(lua, truth ? 1 : 0);
    return 1;
}

int push_or_nil(lua_State* lua, const std::string& text) {
    if (text.empty()) {
        lua_pushnil(lua);
    } else {
        lua_pushlstring(lua, text.data(), text.size());
    }
    return 1;
}

/// A whole one is an integer, so that it prints without `.0`.
int push_number(lua_State* lua, double number) {
    const bool whole = std::abs(number) < 0x1p53 && number == std::trunc(number);
    whole ? lua_pushinteger(lua, static_cast<lua_Integer>(number)) : lua_pushnumber(lua, number);
    return 1;
}

int push_actor(lua_State* lua, std::optional<NpcNumber> npc) {
    if (npc) {
        *static_cast<NpcNumber*>(lua_newuserdatauv(lua, sizeof(NpcNumber), 0)) = *npc;
        luaL_setmetatable(lua, actor_type);
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

NpcNumber self_of(lua_State* lua, const Visit& visit) {
    const auto* npc = static_cast<NpcNumber*>(luaL_testudata(lua, 1, actor_type));
    if (npc == nullptr) {
        throw HabitError{"call it with a colon, as in AI:goTo(where, until)"};
    }
    if (!visit.community().cast().contains(*npc)) {
        throw HabitError{"that NPC has been removed"};
    }
    return *npc;
}

int random_real(lua_State* lua, Visit& visit) {
    const double least = finite_at(lua, 1);
    lua_pushnumber(lua,
                   least + (finite_at(lua, 2) - least) * visit.community().chance().fraction());
    return 1;
}

/// `math.random`, from the server's seed.
int random_as_in_lua(lua_State* lua, Visit& visit) {
    const double fraction = visit.community().chance().fraction();
    if (lua_gettop(lua) == 0) {
        lua_pushnumber(lua, fraction);
        return 1;
    }
    const double least = lua_gettop(lua) > 1 ? std::ceil(finite_at(lua, 1)) : 1;
    const double most = std::floor(finite_at(lua, std::min(lua_gettop(lua), 2)));
    luaL_argcheck(lua, least <= most, 1, "interval is empty");
    return push_number(lua, least + std::floor(fraction * (most - least + 1)));
}

int is_open(lua_State* lua, Visit& visit) {
    Community& community = visit.community();
    return push_boolean(lua, !lua_isnil(lua, 1) &&
                                 community.directory().any_open(word_at(lua, 1), community.now()));
}

int find_nearby(lua_State* lua, Visit& visit) {
    const std::string from = lua_isnil(lua, 1) ? "" : word_at(lua, 1);
    std::vector<std::string> tags;
    for_each_item(lua, 2, [&] {
        luaL_argcheck(lua, lua_isstring(lua, -1), 2, "a list of tags expected");
        tags.push_back(word_at(lua, -1));
    });
    return push_or_nil(lua, visit.find_nearby(from, tags));
}

int actor(lua_State* lua, Visit& visit) {
    return push_actor(lua, visit.community().cast().with_key(word_at(lua, 1)));
}

int building(lua_State* lua, Visit& visit) {
    const NpcNumber self = self_of(lua, visit);
    return push_or_nil(lua, visit.building(self, word_at(lua, 2)));
}

int has_tag(lua_State* lua, Visit& visit) {
    const NpcNumber self = self_of(lua, visit);
    const Place& place =
        record_in(visit.community().town().places, visit.own_place(self, word_at(lua, 2)));
    return push_boolean(lua, std::ranges::count(place.tags, word_at(lua, 3)) > 0);
}

int own_is_open(lua_State* lua, Visit& visit) {
    const NpcNumber self = self_of(lua, visit);
    const Place* place =
        find_in(visit.community().town().places, visit.own_place(self, word_at(lua, 2)));
    return push_boolean(lua, place != nullptr && place->is_open(visit.community().now()));
}

int go_to(lua_State* lua, Visit& visit) {
    if (self_of(lua, visit) != visit.npc()) {
        throw HabitError{"a habit can send only its own NPC, with AI:goTo"};
    }
    if (!lua_isnoneornil(lua, 2) && !lua_isnil(lua, 3)) {
        const std::string where = word_at(lua, 2);
        visit.go_to(where, finite_at(lua, 3));
    }
    return 0;
}

int stat(lua_State* lua, Visit& visit) {
    const Person& person = record_in(visit.community().town().people, self_of(lua, visit));
    return push_number(lua, record_in(person.stats, word_at(lua, 2)));
}

/// Whether a number may stand for the text. None does for `007`, `+5` or `1e3`, which would come
/// back changed. An admin's `1.50` or `1,5` is a number all the same.
bool is_plain_number(std::string_view text, double number) {
    const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
    const std::size_t point = digits.find_first_not_of("0123456789");
    const bool is_decimal = point != std::string_view::npos && (point <= 1 || digits[0] != '0') &&
                            digits.find_first_not_of("0123456789.,") == std::string_view::npos &&
                            point + 1 < digits.size();
    return is_decimal || text == digits_of(number + 0.0);
}

int push_value(lua_State* lua, const std::string& value) {
    const lua_Integer whole = to_number<lua_Integer>(value).value_or(0);
    if (value.empty() || value == std::to_string(whole)) {
        lua_pushinteger(lua, whole);
        return 1;
    }
    const auto number = number_in(value);
    return number && is_plain_number(value, *number) ? push_number(lua, *number)
                                                     : push_or_nil(lua, value);
}

int get_variable(lua_State* lua, Visit& visit) {
    const NpcNumber self = self_of(lua, visit);
    return push_value(lua, visit.community().variable(self, word_at(lua, 2)));
}

/// For a look at every player.
constexpr double cost_of_players = 500;

int player_variable(lua_State* lua, Visit& visit) {
    Sandbox::charge(lua, cost_of_players);
    if (lua_isnil(lua, 1)) {
        return push_value(lua, "");
    }
    const std::string player = printable(text_at(lua, 1), longest_text);
    return push_value(lua, visit.community().player_variable(player, word_at(lua, 2)));
}

int nearest_player(lua_State* lua, Visit& visit) {
    const NpcNumber self = self_of(lua, visit);
    Sandbox::charge(lua, cost_of_players);
    return push_or_nil(lua, visit.community().player_near(
                                self, lua_isnoneornil(lua, 2) ? HUGE_VAL : finite_at(lua, 2)));
}

int play_script(lua_State* lua, Visit& visit) {
    const NpcNumber self = self_of(lua, visit);
    Sandbox::charge(lua, cost_of_players);
    const std::string player =
        lua_isnoneornil(lua, 3) ? "" : printable(text_at(lua, 3), longest_text);
    return push_boolean(lua, visit.community().ask_to_play(self, word_at(lua, 2), player));
}

int set_variable(lua_State* lua, Visit& visit) {
    const NpcNumber self = self_of(lua, visit);
    std::string value;
    if (lua_isboolean(lua, 3)) {
        value = std::to_string(lua_toboolean(lua, 3));
    } else if (lua_type(lua, 3) == LUA_TNUMBER) {
        // The shortest digits of 100000 are 1e+05, and a double cannot hold every integer.
        int is_whole = 0;
        const lua_Integer whole = lua_tointegerx(lua, 3, &is_whole);
        value = is_whole != 0 ? std::to_string(whole) : digits_of(finite_at(lua, 3));
    } else if (!lua_isnil(lua, 3)) {
        value = text_at(lua, 3);
    }
    Sandbox::charge(lua, 50);
    visit.community().set_variable(self, word_at(lua, 2), std::move(value));
    return 0;
}

GameTime hour_at(lua_State* lua, int index) {
    const double hour = finite_at(lua, index);
    luaL_argcheck(lua, hour >= 0 && hour <= 24, index, "an hour from 0 to 24 expected");
    return std::llround(hour * 60) * one_minute;
}

int add_schedule_entry(lua_State* lua, Visit& visit) {
    const NpcNumber self = self_of(lua, visit);
    const Hours hours{time_of_day(hour_at(lua, 2)), hour_at(lua, 3)};
    Weekdays days = 0;
    for_each_item(lua, 4, [&] {
        const lua_Integer day = lua_tointeger(lua, -1);
        luaL_argcheck(lua, day >= 1 && day <= 7, 4, "a list of days from 1 to 7 expected");
        days |= static_cast<Weekdays>(1 << (day + 5) % 7);
    });
    Sandbox::charge(lua, 1000);
    if (!lua_isnil(lua, 5)) {
        visit.add_schedule_entry(self, hours, days, word_at(lua, 5));
    }
    return 0;
}

int partner(lua_State* lua, Visit& visit) {
    return push_actor(lua, record_in(visit.community().town().people, self_of(lua, visit)).spouse);
}

int same_actor(lua_State* lua) {
    const auto* left = static_cast<NpcNumber*>(luaL_checkudata(lua, 1, actor_type));
    return push_boolean(lua,
                        *left == *static_cast<NpcNumber*>(luaL_checkudata(lua, 2, actor_type)));
}

Visit& visit_of(lua_State* lua) {
    return *static_cast<Visit*>(Sandbox::of(lua).context());
}

template <int (*Function)(lua_State*, Visit&)>
int bound(lua_State* lua) {
    Visit& visit = visit_of(lua);
    visit.note_line(Sandbox::current_line(lua));
    try {
        const int results = Function(lua, visit);
        Sandbox::charge(lua, 20 + static_cast<double>(visit.take_effort()) / 4);
        return results;
    } catch (const HabitError& error) {
        return luaL_error(lua, "%s", error.what());
    }
}

void add_functions(lua_State* lua, std::initializer_list<luaL_Reg> functions) {
    for (const auto& [name, function] : functions) {
        lua_pushcfunction(lua, function);
        lua_setfield(lua, -2, name);
    }
}

} // namespace

void furnish_functions(lua_State* lua) {
    add_functions(lua, {{"Random", bound<random_real>},
                        {"isOpen", bound<is_open>},
                        {"findNearby", bound<find_nearby>},
                        {"Actor", bound<actor>},
                        {"PlayerVar", bound<player_variable>}});
    lua_getfield(lua, -1, "math");
    add_functions(lua, {{"random", bound<random_as_in_lua>}});
    luaL_newmetatable(lua, actor_type);
    add_functions(lua, {{"__eq", same_actor}});
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    lua_newtable(lua);
    add_functions(lua, {{"building", bound<building>},
                        {"hasTag", bound<has_tag>},
                        {"isOpen", bound<own_is_open>},
                        {"goTo", bound<go_to>},
                        {"stat", bound<stat>},
                        {"getVar", bound<get_variable>},
                        {"setVar", bound<set_variable>},
                        {"addScheduleEntry", bound<add_schedule_entry>},
                        {"partner", bound<partner>},
                        {"nearestPlayer", bound<nearest_player>},
                        {"play", bound<play_script>}});
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 2);
}

void furnish_visit(lua_State* lua) {
    using InHours = std::chrono::duration<double, std::chrono::hours::period>;
    const Visit& visit = visit_of(lua);
    const GameTime now = visit.community().now();
    lua_pushnumber(lua, InHours{time_of_day(now)}.count());
    lua_setfield(lua, -2, "WHEN");
    lua_pushnumber(lua, InHours{now}.count());
    lua_setfield(lua, -2, "HoursElapsed");
    lua_pushinteger(lua, static_cast<lua_Integer>((weekday_of(now) + 1) % 7 + 1));
    lua_setfield(lua, -2, "day_of_week");
    push_actor(lua, visit.npc());
    lua_setfield(lua, -2, "AI");
}

} // namespace troupe::routines
