// The example town lives a week on the stub.
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/stub.hpp"

#include <fmt/core.h>

#include <map>

namespace troupe::tests {
namespace {

constexpr int people = 200;
/// At speed 60, so that the longest walk takes less than an hour.
constexpr std::int64_t hour = 60'000;

/// From Monday 08:00. A frame is five minutes.
Events live(const Stub& stub, std::int64_t hours, const std::string& afterwards = "",
            const std::string& seed = "1") {
    return stub.play(
        fmt::format("@at 99999 0 0\n/npc time speed 60\n@wait {}\n/npc scene save after\n{}",
                    hours * hour, afterwards),
        {"--scene", source_folder() / "examples/scenes/town.scene", "--frame-ms", "5000", "--seed",
         seed});
}

/// Where each has last arrived, by the hours since Monday began.
class Diary {
public:
    explicit Diary(const Events& events) {
        for (const Event& arrival : events.of("arrive")) {
            arrivals_[arrival.npc][arrival.time] = arrival.place;
        }
    }

    [[nodiscard]] std::string place_of(int npc, double hours) const {
        return std::prev(
                   arrivals_.at(npc).upper_bound(static_cast<std::int64_t>((hours - 8) * hour)))
            ->second;
    }

private:
    std::map<int, std::map<std::int64_t, std::string>> arrivals_;
};

struct Life {
    std::string home;
    std::string job;
};

Life life_in(const std::string& line) {
    const auto word_after = [&](const std::string& label) {
        const std::size_t start = line.find(label) + label.size();
        return line.substr(start, line.find_first_of(",.", start) - start);
    };
    return {word_after("home is "), word_after("job is ")};
}

/// On how many days of the week it is at the place at that hour.
int days_at(const Diary& diary, int npc, const std::string& place, double time, int first_day,
            int last_day) {
    int days = 0;
    for (int day = first_day; day <= last_day; ++day) {
        days += diary.place_of(npc, 24 * (day - 1) + time) == place ? 1 : 0;
    }
    return days;
}

} // namespace

TEST_CASE("Two hundred people live a week on the pack base") {
    std::string questions;
    for (int npc = 1; npc <= people; ++npc) {
        questions += fmt::format("/npc life {}\n", npc);
    }
    const Events events = live(Stub{}, 7 * 24, questions + "/npc habits");
    CHECK(events.reply("/npc habits") == ok());
    const Diary diary{events};
    const Texts lives = events.since("/npc life 1").of("reply").texts();
    int office_workers = 0;
    for (int npc = 1; npc <= people; ++npc) {
        const auto [home, job] =
            life_in(without_colours(lives.at(static_cast<std::size_t>(npc - 1))));
        CAPTURE(npc, home, job);
        CHECK(days_at(diary, npc, home, 3, 2, 8) == 7);
        if (job.starts_with("office")) {
            ++office_workers;
            CHECK(days_at(diary, npc, job, 11, 1, 5) + days_at(diary, npc, job, 16.9, 1, 5) == 10);
            CHECK(days_at(diary, npc, job, 14, 6, 7) == 0);
        } else {
            CHECK(days_at(diary, npc, job, 14, 1, 7) >= 6);
        }
    }
    CHECK(office_workers == Approx(100).margin(20));
    const Texts places = events.places();
    for (const char* outing : {"gym1", "chapel1", "bar1", "restaurant1", "cafe1", "shop1"}) {
        CHECK(std::ranges::count(places, outing) > 10);
    }
}

TEST_CASE(
    "A second pack replaces one habit, disables another, and adds one that fires once a week") {
    const Stub stub;
    std::filesystem::create_directories(stub.data().path() / "routines");
    std::filesystem::copy(source_folder() / "examples/habits", stub.data().path() / "routines",
                          std::filesystem::copy_options::recursive);
    // Until Sunday night, which is in the second week.
    const Events events = live(stub, 7 * 24 - 8, "/npc habits");
    CHECK(events.reply("/npc habits") == ok("festival/AI/coffee.lua: in use",
                                            "festival/AI/gym.lua: disabled",
                                            "festival/AI/high_priority/choir.lua: in use"));
    const std::string after = stub.read_scene("after");
    CHECK_THAT(after, !has("gym_today") && !has("coffee_today") && !has("rehearsals \"1\"") &&
                          !has("rehearsals \"3\""));
    CHECK_THAT(after, has("ada-ash.rehearsals \"2\"") && has("tess-thorn.rehearsals \"2\""));
    const Diary diary{events};
    int at_coffee = 0;
    for (int npc = 1; npc <= people; ++npc) {
        at_coffee += diary.place_of(npc, 24 + 8.99).starts_with("cafe") ? 1 : 0;
    }
    CHECK(at_coffee > 100);
}

TEST_CASE("One seed gives one life") {
    const auto story_of = [](const std::string& seed) {
        const Stub stub;
        const Texts places = live(stub, 16, "", seed).places();
        return std::pair{places, stub.read_scene("after")};
    };
    const auto first = story_of("7");
    CHECK((story_of("7") == first));
    CHECK((story_of("8") != first));
}

} // namespace troupe::tests
