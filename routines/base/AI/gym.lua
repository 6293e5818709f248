-- After work, at most once a day. The stat `fitness` makes it likelier.
if WHEN >= 17 and WHEN < 22 and AI:getVar("gym_today") == 0 then
    local gym = Random(0, 1) < 0.05 + AI:stat("fitness") / 10 and findNearby(nil, { "gym" })
    if gym then
        AI:setVar("gym_today", 1)
        AI:goTo(gym, math.floor(HoursElapsed) + 1)
    end
end
