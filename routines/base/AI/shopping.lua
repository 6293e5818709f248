-- Up to three trips a week, to the shop nearest home.
if WHEN >= 8 and WHEN < 19 and AI:getVar("shopping_thisweek") < 3 and Random(0, 1) < 0.15 then
    local shop = findNearby(AI:building("home"), { "shop" })
    if shop then
        AI:setVar("shopping_thisweek", AI:getVar("shopping_thisweek") + 1)
        AI:goTo(shop, math.floor(HoursElapsed) + 1)
    end
end
