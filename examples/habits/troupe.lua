---@meta
-- What a habit of Troupe sees. Put this file beside your packs, and an editor with the Lua language
-- server completes and checks these names. Troupe itself does not read it.

---The key of a place, a tag, or what `building` or `findNearby` has returned.
---@alias Where string
---@alias Own "home"|"work"|"current"

---The hour of the day: 19.5 at half past seven in the evening.
---@type number
WHEN = 0

---The hours since day 1 began.
---@type number
HoursElapsed = 0

---1 is Sunday, 2 is Monday, and 7 is Saturday.
---@type integer
day_of_week = 1

---A real number between the two, from the server's seed.
---@param least number
---@param most number
---@return number
function Random(least, most) end

---Whether some place with that tag is open now.
---@param tag string
---@return boolean
function isOpen(tag) end

---The key of the nearest open place that has one of the tags.
---@param from Where? With nil, from where the NPC is.
---@param tags string[]
---@return string?
function findNearby(from, tags) end

---@class Actor
local Npc = {}

---That place's first tag, which `goTo` and `findNearby` then take for that very place.
---@param which Own
---@return string?
function Npc:building(which) end

---Whether that place has the tag, first or not.
---@param which Own
---@param tag string
---@return boolean
function Npc:hasTag(which, tag) end

---Whether that place is open now.
---@param which Own
---@return boolean
function Npc:isOpen(which) end

---What `/npc edit <npc> stat` has set, or 0.
---@param name string
---@return number
function Npc:stat(name) end

---The variable `<key>.<name>`, or 0.
---@param name string
---@return number|string
function Npc:getVar(name) end

---Sets the variable `<key>.<name>`. A name that ends in `_today`, `_thisweek` or `_thismonth` is
---unset each day, each Sunday or each 1st.
---@param name string
---@param value number|string|boolean|nil True is 1, false is 0, and nil unsets it.
function Npc:setVar(name, value) end

---Adds a rule, once.
---@param from number An hour of the day.
---@param to number
---@param weekdays integer[] As in `day_of_week`.
---@param where Where
function Npc:addScheduleEntry(from, to, weekdays, where) end

---Its spouse.
---@return Actor?
function Npc:partner() end

---The name of the nearest player, or nil if there is none that near.
---@param range number?
---@return string?
function Npc:nearestPlayer(range) end

---Plays a script, in which `this` is the NPC. False if that player is not on.
---@param script string
---@param player string? A whole name.
---@return boolean
function Npc:play(script, player) end

---The variable `<player>:<name>`, or 0.
---@param player string? A whole name.
---@param name string
---@return number|string
function PlayerVar(player, name) end

---The NPC with that key.
---@param key string
---@return Actor?
function Actor(key) end

---The NPC whose plan is being made.
---@class AI: Actor
AI = {}

---Makes the plan. Only the first call that names a place counts, and with nil it does nothing.
---@param where Where?
---@param until_hour number On the scale of `HoursElapsed`.
function AI:goTo(where, until_hour) end
