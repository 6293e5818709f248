-- Weekdays from 09:00 to 17:00, for every job that is no shift work.
if day_of_week >= 2 and day_of_week <= 6 and WHEN >= 9 and WHEN < 17 then
    if AI:hasTag("work", "office") or not (AI:hasTag("work", "shop") or AI:hasTag("work", "leisure")) then
        AI:goTo(AI:building("work"), HoursElapsed + 17 - WHEN)
    end
end
