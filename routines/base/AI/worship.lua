-- Once a week, on Sunday morning. The stat `faith` makes it likelier.
if day_of_week == 1 and WHEN >= 8 and WHEN < 11 and AI:getVar("worship_thisweek") == 0 then
    local temple = Random(0, 1) < 0.15 + AI:stat("faith") / 10
        and findNearby(AI:building("home"), { "worship", "church", "temple" })
    if temple then
        AI:setVar("worship_thisweek", 1)
        AI:goTo(temple, math.floor(HoursElapsed) + 1)
    end
end
