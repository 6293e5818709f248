// A host may call back into the plugin from inside any of its own functions.
#include "tests/support/catch.hpp"
#include "tests/support/fake_host.hpp"

#include <utility>

namespace troupe::tests {
namespace {

/// NPCs 1 and 3 share route 1 and NPC 2 has route 2. All arrive in the same frame.
const Texts three_walkers{"route 1 1 at 100 0 0 emote wave say Hello",
                          "route 1 2 at 400 0 0",
                          "route 2 1 at 0 100 0 say Other",
                          "route 2 2 at 0 400 0",
                          "spawn at 0 0 0 name Ann route 1",
                          "spawn at 0 0 0 name Bo route 2",
                          "spawn at 0 0 0 name Cy route 1"};

/// Runs `action` inside the first event of that type.
void on_first(FakeHost& host, const std::string& type, const std::function<void()>& action) {
    host.on_event = [type, action, done = false](const Event& event) mutable {
        if (event.type == type && !std::exchange(done, true)) {
            action();
        }
    };
}

std::size_t count_actions(const Events& events) {
    return events.of("arrive").size() + events.of("emote").size() + events.of("speech").size() +
           events.of("walk").size();
}

} // namespace

TEST_CASE("An NPC that is removed or unassigned inside an event does no more; the others go on") {
    const std::string moment = GENERATE("arrive", "emote", "speech");
    const std::string line =
        GENERATE("/npc remove 1", "/npc route 1 clear", "/npc edit 1 route none");
    INFO(line << " inside " << moment);
    FakeHost host;
    host.join("guest");
    host.direct(three_walkers);
    on_first(host, moment, [&] { host.type(line); });
    host.run(3000);

    const Events after = host.events.since(line);
    CHECK(after.reply() == ok());
    CHECK(count_actions(after.of_npc(1)) == 0);
    CHECK(host.events.of_npc(2).visits() == Numbers{1, 2});
    CHECK(host.events.of_npc(2).of("speech").size() == 2);
    CHECK(after.of_npc(3).visits().size() == (line == "/npc route 1 clear" ? 0 : 2));
}

TEST_CASE("A command from inside an event runs when the host's function has returned") {
    FakeHost host;
    host.direct(three_walkers);
    std::size_t bodies_inside = 0;
    on_first(host, "arrive", [&] {
        host.type("/npc spawn");
        host.type("/npc edit 4 name Di");
        host.type("Just chat");
        bodies_inside = host.body_count();
    });
    host.run(1000);
    CHECK(bodies_inside == 3);
    CHECK(host.body_count() == 4);
    CHECK(host.events.reply() == ok());
    CHECK(host.events.of("chat").texts() == Texts{"Just chat"});
    CHECK(host.events.of("speech").size() == 3);
}

TEST_CASE("An NPC may be removed inside its own spawn") {
    FakeHost host;
    host.direct(three_walkers);
    on_first(host, "spawn", [&] { host.type("/npc remove 4"); });
    host.type("/npc spawn route 1 pose sit");
    host.run(1000);
    CHECK(host.events.of_npc(4).types() == Texts{"spawn", "despawn"});
}

TEST_CASE("The stage may be replaced or ended inside an event") {
    FakeHost host;
    host.data.write("scenes/empty.scene", "version 1\n");
    host.direct(three_walkers);
    const troupe_plugin& plugin = host.plugin();
    const troupe_player admin = host.admin().observed();
    const std::string path = host.data.file("scenes/empty.scene");
    const std::vector<std::function<void()>> endings{
        [&] { host.type("/npc scene load empty"); },
        [&] { CHECK_FALSE(plugin.load_scene(host.instance(), &admin, path.c_str())); },
        [&] {
            plugin.begin_map(host.instance(), std::string("a-map-with-a-long-name").c_str(), 0);
        },
        [&] { plugin.end_map(host.instance()); }, [&] { host.destroy(); }};
    on_first(host, "arrive", endings.at(GENERATE(0U, 1U, 2U, 3U, 4U)));

    const Events events = host.run(3000);
    CHECK(events.of("arrive").size() == 1);
    CHECK(events.of("speech").empty());
    CHECK(host.body_count() == 0);
    CHECK(host.data.has("scenes/recovery-fake.scene"));
}

TEST_CASE("The instance may be destroyed inside a reply or a log line") {
    FakeHost host;
    on_first(host, GENERATE("reply", "log"), [&] { host.destroy(); });
    host.type("/npc spawn");
    CHECK(host.instance() == nullptr);
    CHECK(host.body_count() == 0);
}

TEST_CASE("Inside an event a frame is ignored, and configure and inspect work") {
    FakeHost host;
    host.direct(three_walkers);
    on_first(host, "arrive", [&] {
        CHECK(host.frame(0).empty());
        CHECK(host.plugin().configure(host.instance(), "max_routes", "20") == nullptr);
        CHECK_THAT(host.plugin().inspect(host.instance(), "stage"), has("Ann"));
    });
    CHECK(host.run(1000).of("arrive").npcs() == Numbers{1, 2, 3});
    CHECK(host.type("/npc route 20 1") == ok());
}

} // namespace troupe::tests
