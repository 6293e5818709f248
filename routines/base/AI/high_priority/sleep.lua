-- Everyone sleeps at home from 23:00 to 07:00.
if WHEN >= 23 or WHEN < 7 then
    AI:goTo(AI:building("home"), HoursElapsed + (7 - WHEN) % 24)
end
