-- Breakfast is at home. Dinner is too, or now and then at a restaurant.
-- Both lie outside all working hours, since lunch is taken wherever one is.
local hour = math.floor(WHEN)
if hour == 7 or hour == 19 then
    local home = AI:building("home")
    local out = hour == 19 and Random(0, 1) < 0.2 and findNearby(home, { "restaurant" })
    AI:goTo(out or home, math.floor(HoursElapsed) + 1)
end
