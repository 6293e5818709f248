// Words that can be read in two ways.
#include "tests/support/catch.hpp"
#include "tests/support/town.hpp"

#include <map>

namespace troupe::tests {

TEST_CASE("the start of a range takes the end's pm if it then comes first, with a warning") {
    Town town;
    CHECK(town.npc("rule maya add time 6-10pm place inn") ==
          warning("time 18:00-22:00", "write 06:00-22:00"));
    CHECK(town.npc("place inn open 7-11pm") == warning("open 19:00-23:00", "write 07:00-23:00"));
    CHECK(town.npc("place inn open 6:30-7 PM") == warning("open 18:30-19:00"));
    CHECK(town.npc("quest q move 1 maya place inn time 1-3pm") == warning("time 13:00-15:00"));
}

TEST_CASE("a range that may be meant in the other half of the day is kept, with a warning") {
    Town town;
    CHECK(town.npc("place inn open 9-5") == warning("open 09:00-05:00", "write 09:00-17:00"));
    CHECK(town.npc("place inn open 6pm-10") == warning("open 18:00-10:00", "write 18:00-22:00"));
    CHECK(town.npc("place inn open 10-2am") == warning("open 10:00-02:00", "write 22:00-02:00"));
    CHECK(town.npc("place inn open 12-6am") == warning("open 12:00-06:00", "write 00:00-06:00"));
}

TEST_CASE("a range with one likely reading gets no warning") {
    Town town;
    for (const auto& [typed, read] :
         std::map<std::string, std::string>{{"9-5pm", "09:00-17:00"},
                                            {"12-2pm", "12:00-14:00"},
                                            {"6am-10pm", "06:00-22:00"},
                                            {"06:00-10pm", "06:00-22:00"},
                                            {"6-10am", "06:00-10:00"},
                                            {"22-6", "22:00-06:00"},
                                            {"10pm-6", "22:00-06:00"},
                                            {"11:00-10:00", "11:00-10:00"},
                                            {"7.5-9.75", "07:30-09:45"},
                                            {"7.00-18.00", "07:00-18:00"},
                                            {"9 am - 5:30 p.m.", "09:00-17:30"}}) {
        CHECK(town.npc("place inn open " + typed) == ok("open " + read));
    }
}

TEST_CASE("a fraction of an hour that looks like minutes stays a fraction, with a warning") {
    Town town;
    CHECK(town.npc("time set 19.30") == warning("read as 19:18", "write 19:30"));
    CHECK(town.npc("time set 7,30pm") == warning("read as 19:18", "write 19:30"));
    CHECK(town.npc("rule maya add time 7.30-18.45 place inn") ==
          warning("time 07:18-18:27", "write 07:30-18:45"));
    CHECK(town.npc("time dayparts light 6.30 dark 20") == warning("light 06:18", "write 06:30"));
    CHECK(town.npc("rule maya add if \"time.hour > 19.30\" place inn") == warning("write 19:30"));
    CHECK(town.npc("rule maya add if \"price > 19.30\" place inn") == ok());
    CHECK(town.npc("time set 7:30 pm") == ok("19:30"));
    CHECK(town.npc("time set 7 AM walk") == ok("07:00"));
}

TEST_CASE("single quotes group words on a line that would otherwise be refused or cut short") {
    Town town;
    CHECK(town.npc("edit maya name 'Gate Guard' yaw 90") == ok("\"Gate Guard\""));
    CHECK(town.npc("place inn name 'The \"Cup\"'") == ok("name 'The \"Cup\"'"));
    CHECK(town.npc("why 'maya'") == ok("Gate Guard"));
    CHECK(town.npc("edit maya name 'Old Guard' bogus model 'a b'") ==
          warning("\"Old Guard\"", "Unknown option 'bogus'"));
    CHECK(town.npc("spawn name 'Gate Guard") == error("Unknown option 'Guard'"));
    CHECK(town.npc("spawn name 'Gate Guard'.") == error("Leave out the full stop"));
    CHECK(town.npc("spawn name \"Gate Guard\".") == error("Leave out the full stop"));
}

TEST_CASE("single quotes stay text on a line that works without them, with a warning") {
    Town town;
    CHECK(town.npc("edit maya name 'Bob'") == warning("name 'Bob'", "just Bob"));
    CHECK(town.npc("set motto 'Never again'") == warning("just Never again"));
    CHECK_THAT(town.get("motto"), has("'Never again'"));
    CHECK(town.npc("edit maya name \"'Bob'\"") == ok());
    CHECK(town.npc("chatter maya add 'Tis the season") == ok());
    CHECK(town.npc("chatter maya add 'No' is what he said") == ok());
}

TEST_CASE("a rule that follows none is not said to have lost a leader") {
    Town town{{"rule maya add follow none"}};
    CHECK_THAT(town.npc("list").text, has("names nobody to follow") && !has("removed"));
}

TEST_CASE("a wait too short to see gets a hint about seconds, and stays as it was typed") {
    CHECK(last_reply("/npc route 1 1 dwell 3") == ok("3 alone counts milliseconds", "write 3s"));
    CHECK(last_reply("/npc script pause add wait 2-5") == ok("wait 0.002s-0.005s", "write 2-5s"));
    for (const std::string plain : {"0", "100", "3000", "0.05s"}) {
        CHECK_THAT(last_reply("/npc route 1 1 dwell " + plain).text, !has("milliseconds"));
    }
    const Stub stub;
    CHECK_THAT(stub.play("/npc route 1 1 dwell 3\n/npc scene save gate\n/npc scene load gate")
                   .reply("/npc scene load gate")
                   .text,
               has("Loaded") && !has("milliseconds"));
}

TEST_CASE("a blank in a line that is not filled in gets a hint") {
    CHECK(last_reply("/npc route 1 1 say \"Hello {player}\"") == ok("spoken as they stand"));
    CHECK(last_reply("/npc spawn name Ann\n/npc interact 1 default say {var:gold}") ==
          ok("spoken as they stand"));
    CHECK_THAT(last_reply("/npc route 1 1 say \"A {curly} word\"").text, !has("spoken as"));
    CHECK_THAT(last_reply("/npc route 1 1 do \"say this Hello {player}\"").text, !has("spoken as"));
}

} // namespace troupe::tests
