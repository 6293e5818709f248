// Saving when the disk, the locale or the host makes it hard.
#include "tests/support/catch.hpp"
#include "tests/support/fake_host.hpp"
#include "tests/support/process.hpp"

#include <sys/resource.h>

#include <clocale>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <locale>

namespace troupe::tests {
namespace {

/// While it lives, a write fails when a file reaches `bytes`.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        static_cast<void>(std::signal(SIGXFSZ, handler_));
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    void (*handler_)(int);
    rlimit before_{};
};

/// Writes 1234.5 as a French C++ locale does. A named one would make glibc leak LOCPATH.
class FrenchNumbers : public std::numpunct<char> {
    [[nodiscard]] char do_decimal_point() const override { return ','; }
    [[nodiscard]] char do_thousands_sep() const override { return ' '; }
    [[nodiscard]] std::string do_grouping() const override { return "\3"; }
};

/// While it lives, C and C++ both use decimal commas. Few machines have such a locale installed,
/// so it is compiled from the sources in Debian's `locales`.
class FrenchLocale {
public:
    FrenchLocale() {
        const TemporaryFolder folder;
        const Outcome compiled =
            run_program({"localedef", "-i", "fr_FR", "-f", "ISO-8859-1", folder.file("fr_FR")});
        INFO(compiled.errors);
        REQUIRE(compiled.status == 0);
        setenv("LOCPATH", folder.path().c_str(), 1);
        const bool found = std::setlocale(LC_ALL, "fr_FR") != nullptr;
        unsetenv("LOCPATH");
        REQUIRE(found);
        std::locale::global(std::locale(std::locale::classic(), new FrenchNumbers));
    }
    ~FrenchLocale() { std::locale::global(std::locale::classic()); }
    FrenchLocale(const FrenchLocale&) = delete;
    FrenchLocale& operator=(const FrenchLocale&) = delete;
};

const std::string recovery = "scenes/recovery-fake.scene";

} // namespace

TEST_CASE("On a full disk the old scene stays whole and the admin is told") {
    FakeHost host;
    host.direct({"spawn name First", "scene save gate", "spawn name Second", "scene save gate"});
    const std::string scene = host.data.read("scenes/gate.scene");
    const std::string backup = host.data.read("scenes/gate.scene.bak");
    host.direct(Texts(20, "spawn"));

    Reply reply;
    {
        const FullDisk disk(scene.size() + 100);
        reply = host.type("/npc scene save gate");
    }
    CHECK(reply == error("gate", "File too large"));
    CHECK(host.data.read("scenes/gate.scene") == scene);
    CHECK(host.data.read("scenes/gate.scene.bak") == backup);
    CHECK(host.data.list("scenes") == Texts{"gate.scene", "gate.scene.bak"});

    host.destroy();
    CHECK_THAT(host.data.read(recovery), has("id 22"));
}

TEST_CASE("A recovery that cannot be written keeps the last one, and is tried again") {
    FakeHost host;
    host.direct({"spawn name First"});
    host.run(60'000);
    const std::string first = host.data.read(recovery);
    host.direct({"spawn name Second"});
    Events failing;
    {
        const FullDisk disk(10);
        failing = host.run(60'000);
    }
    CHECK(host.data.read(recovery) == first);
    CHECK_THAT(failing.of("log").first().text, has("File too large"));
    CHECK(failing.of("log").size() < 10);
    host.run(60'000);
    CHECK_THAT(host.data.read(recovery), has("Second"));
}

TEST_CASE("A load does not silently drop work that could not be kept") {
    FakeHost host;
    host.direct({"scene save empty", "spawn name Precious"});
    Reply reply;
    {
        const FullDisk disk(10);
        reply = host.type("/npc scene load empty");
    }
    CHECK(reply == error("File too large", "Nothing was loaded"));
    CHECK(host.type("/npc list") == ok("Precious"));
}

TEST_CASE("Unsaved work is written within a minute, even while changes keep coming") {
    FakeHost host;
    host.direct({"spawn name Ann"});
    for (int second = 0; second < 60; ++second) {
        host.direct({"edit 1 yaw " + std::to_string(second)});
        host.run(1000);
    }
    CHECK_THAT(host.data.read(recovery), has("Ann"));
}

TEST_CASE("A data folder that cannot be made is reported") {
    FakeHost host;
    host.data.write("scenes", "A file is in the way");
    CHECK(host.type("/npc scene save gate") == error("gate"));
}

TEST_CASE("A scene has the same bytes under a French locale as under C") {
    const auto save_load_save = [] {
        FakeHost host;
        host.admin().position = {1234.5, -0.25, 24.125};
        host.direct({"route 1 1 dwell 1.5s yaw 22.5 say Été", "route 1 2 dwell 12345",
                     "spawn id 12345 speed 87.5 name Élise route 1", "scene save first",
                     "scene load first", "scene save second"});
        CHECK(host.data.read("scenes/second.scene") == host.data.read("scenes/first.scene"));
        return host.data.read("scenes/second.scene");
    };
    const std::string under_c = save_load_save();
    CHECK_THAT(under_c, has("1234.5 -0.25 24.125"));
    const FrenchLocale french;
    REQUIRE(std::to_string(0.5) == "0,500000");
    CHECK(save_load_save() == under_c);
}

TEST_CASE("A model that the host lacks loads with a warning, and is saved again") {
    FakeHost host;
    host.models = Texts{"sarge"};
    host.data.write("scenes/gate.scene", "spawn at 0 0 0 model sarge\nspawn at 0 0 0 model yeti\n");
    const Reply reply = host.type("/npc scene load gate");
    CHECK(reply == warning("yeti"));
    CHECK_THAT(reply.text, !has("sarge"));
    CHECK(host.body_count() == 2);
    host.direct({"scene save again"});
    CHECK_THAT(host.data.read("scenes/again.scene"), has("yeti"));
}

TEST_CASE("Save never writes what load would refuse") {
    FakeHost host;
    const double far = GENERATE(999'990.0, 5e6, std::nan(""), HUGE_VAL);
    host.admin().position = {far, 1e-300, -0.0};
    host.admin().yaw = GENERATE(0.0, -1e-20, 1e9, std::nan(""));
    for (const std::string command : {"spawn", "spawn at 0 0 0", "edit 1 here", "route 1 1"}) {
        host.type("/npc " + command);
    }
    host.direct({"route 2 once", "scene save first", "scene load first", "scene save second"});
    CHECK(host.data.read("scenes/second.scene") == host.data.read("scenes/first.scene"));
}

TEST_CASE("A scene loads back whatever its map is called") {
    FakeHost host;
    const char* map = GENERATE("two words", "#1", "a\"b\\", "line\nbreak", "caf\xE9", "");
    INFO(map);
    host.plugin().begin_map(host.instance(), map, 0);
    host.direct({"spawn", "scene save gate", "scene load gate", "scene auto gate"});
    host.plugin().begin_map(host.instance(), map, 0);
    CHECK(host.body_count() == 1);
}

} // namespace troupe::tests
