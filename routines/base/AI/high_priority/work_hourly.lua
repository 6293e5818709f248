-- Shifts of eight hours: from 09:00 in a shop, and from 11:00 at a leisure place.
-- Each worker has Saturday or Sunday off, and none works while the place is closed.
local start = AI:hasTag("work", "shop") and 9 or AI:hasTag("work", "leisure") and 11
if not start or AI:hasTag("work", "office") then
    return
end
if AI:getVar("day_off") == 0 then
    AI:setVar("day_off", Random(0, 1) < 0.5 and 1 or 7)
end
local next_hour = math.floor(HoursElapsed) + 1
if WHEN >= start and WHEN < start + 8 and day_of_week ~= AI:getVar("day_off") and AI:isOpen("work") then
    AI:goTo(AI:building("work"), next_hour)
elseif WHEN >= 9 and WHEN < 17 and day_of_week >= 2 and day_of_week <= 6 then
    -- With no plan at all, it would go to its job.
    AI:goTo(AI:building("home"), next_hour)
end
