#include "tests/support/town.hpp"

#include "tests/support/catch.hpp"

namespace troupe::tests {

Town::Town(const Texts& commands) {
    direct({"time speed 0", "spawn key maya name Maya at 0 0 0 yaw 0", "place bakery at 300 0 0",
            "place park at 0 300 0", "place inn at -300 0 0"});
    direct(commands);
}

std::string Town::get(const std::string& variable) {
    const Reply reply = npc("get " + variable);
    REQUIRE(reply == ok(" = "));
    const std::size_t start = reply.text.find(" = ") + 3;
    return reply.text.substr(start, reply.text.size() - start - 2);
}

std::string Town::goal_at(int day, const std::string& hour) {
    direct({"time day " + std::to_string(day), "time set " + hour});
    return get("maya.destination");
}

Point Town::position(int npc) {
    const troupe_vector at = body(npc).report.position;
    return {at.x, at.y, at.z};
}

Events Town::caused_by(const Texts& commands) {
    return record([&] { direct(commands); });
}

} // namespace troupe::tests
