-- Once a week, on Friday or Saturday evening, until bedtime. A partner comes along.
if day_of_week >= 6 and WHEN >= 20 and WHEN < 22 and AI:getVar("night_out_thisweek") == 0 then
    local venue = Random(0, 1) < 0.3 and findNearby(AI:building("home"), { "bar", "leisure" })
    if venue then
        AI:setVar("night_out_thisweek", 1)
        AI:setVar("venue_today", venue)
        AI:goTo(venue, HoursElapsed + 23 - WHEN)
    end
end
