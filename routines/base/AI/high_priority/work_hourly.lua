-- Shifts of eight hours: from 09:00 in a shop, and from 11:00 at a leisure place.
-- Each worker has a day off of their own, and none works while the place is closed.
local start = AI:hasTag("work", "shop") and 9 or AI:hasTag("work", "leisure") and 11
if start and WHEN >= start and WHEN < start + 8 and not AI:hasTag("work", "office") then
    if AI:getVar("day_off") == 0 then
        AI:setVar("day_off", math.random(7))
    end
    if day_of_week ~= AI:getVar("day_off") and AI:isOpen("work") then
        AI:goTo(AI:building("work"), math.floor(HoursElapsed) + 1)
    end
end
