-- Ada walks in the park after work, and her partner comes along.
local ada = Actor("ada")
local is_free = WHEN >= 18 and WHEN < 22 and day_of_week == 2 and not AI:isOpen("work")
if is_free and isOpen("park") and ada:stat("walks") > Random(0, 1) and AI:hasTag("home", "house") then
    AI:setVar("walks_today", AI:getVar("walks_today") + 1)
    AI:goTo(findNearby(AI:building("home"), { "park" }), HoursElapsed + 4)
end
if AI:partner() then
    AI:addScheduleEntry(9, 12, { 2, 3 }, "park")
end
