-- Everyone sings at the chapel once a week, on the first evening that they are free.
if WHEN >= 20 and WHEN < 22 and AI:getVar("choir_thisweek") == 0 then
    AI:setVar("choir_thisweek", 1)
    AI:setVar("rehearsals", AI:getVar("rehearsals") + 1)
    AI:goTo("worship", HoursElapsed + 1)
end
