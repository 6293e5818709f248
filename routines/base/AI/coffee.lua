-- At most one coffee a day. The stat `coffee` makes it likelier.
if WHEN >= 8 and WHEN < 18 and AI:getVar("coffee_today") == 0 then
    local cafe = Random(0, 1) < 0.2 + AI:stat("coffee") / 10 and findNearby(nil, { "cafe" })
    if cafe then
        AI:setVar("coffee_today", 1)
        AI:goTo(cafe, math.floor(HoursElapsed) + 1)
    end
end
