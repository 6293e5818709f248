-- This has the tier and the name of a habit of the pack base, so it replaces that one.
-- Everyone who is free takes coffee at 08:00.
if math.floor(WHEN) == 8 then
    AI:goTo(findNearby(AI:building("home"), { "cafe" }), math.floor(HoursElapsed) + 1)
end
