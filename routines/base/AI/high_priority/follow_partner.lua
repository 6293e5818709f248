-- In the evening, one joins a partner who is having a night out.
local partner = AI:partner()
if partner and WHEN >= 20 and WHEN < 23 and partner:getVar("venue_today") ~= 0 then
    AI:goTo(partner:getVar("venue_today"), HoursElapsed + 23 - WHEN)
end
