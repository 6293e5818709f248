#include "plugin/idtech3/bodies/npc_types.hpp"

#include "tests/support/catch.hpp"

namespace troupe::idtech3 {
namespace {

NpcTypes types_in(const std::string& file) {
    return npc_types_in({&file, 1});
}

} // namespace

TEST_CASE("NPC types are read past comments, quotes, letter case and inner blocks") {
    CHECK(types_in("// old { playerModel x }\r\nRebel\r\n{ /* } */ PlayerModel \"Rebel\" }\n"
                   "jawa { inner { a b } playerModel jawa// small\n}") ==
          NpcTypes{{"jawa", "jawa"}, {"rebel", "rebel"}});
}

TEST_CASE("The first NPC type of a name counts, also across files") {
    const std::vector<std::string> files{
        "jan { playerModel first } jan { playerModel second } swoop { class CLASS_VEHICLE }",
        "JAN { playerModel third } swoop { playerModel jan }"};
    CHECK(npc_types_in(files) == NpcTypes{{"jan", "first"}});
}

TEST_CASE("An NPC type that cannot be spawned on foot is left out, and the next is read") {
    const std::string type = GENERATE(
        as<std::string>{}, "swoop { playerModel swoop class CLASS_VEHICLE }", "bare { health 1 }",
        "random { playerModel jan }", "\"two words\" { playerModel jan }",
        "wide { playerModel " + std::string(31, 'a') + " }",
        "painted { playerModel jan customSkin " + std::string(35, 'a') + " }",
        std::string(49, 'a') + " { playerModel jan }");
    CHECK(types_in(type + " jan { playerModel jan }") == NpcTypes{{"jan", "jan"}});
}

TEST_CASE("A file of NPC types that is cut short gives none") {
    const std::string file = "jan /* her */ { playerModel \"jan\" }";
    for (std::size_t size = 0; size < file.size(); ++size) {
        CHECK(types_in(file.substr(0, size)).empty());
    }
}

} // namespace troupe::idtech3
