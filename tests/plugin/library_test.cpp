// The shared library as a file: what it exports, and that it leaves nothing behind.
#include "tests/support/catch.hpp"
#include "tests/support/fake_host.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/process.hpp"

#include <sanitizer/lsan_interface.h>

extern "C" {
std::size_t size_of_host_in_c();
const char* version_seen_from_c(const troupe_plugin* plugin);
}

namespace troupe::tests {
namespace {

std::ptrdiff_t count_open_files() {
    return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
}

/// Loads the library, takes it through commands, frames, files and errors, and unloads it.
void use_library() {
    FakeHost host;
    REQUIRE(Library::is_resident());
    host.direct({"help", "route 1 1 at 30 0 0 emote sit say Hello", "route 1 2 at 60 0 0 remove",
                 "spawn at 0 0 0 name Ann route 1", "scene save gate", "scene load gate", "spawn"});
    REQUIRE(host.type("/npc scene load missing") == error());
    REQUIRE(host.run(500).visits() == Numbers{1, 2});
    REQUIRE(host.plugin().inspect(host.instance(), "stage") != nullptr);
}

} // namespace

TEST_CASE("The library exports one symbol") {
    const Outcome symbols = run_program({"nm", "--dynamic", "--defined-only", "--just-symbols",
                                         "--without-symbol-versions", library_path()});
    CHECK(symbols.output == TROUPE_ENTRY_NAME "\n");
}

TEST_CASE("The library is loaded, used and really unloaded 100 times without a leak") {
    use_library();
    const std::ptrdiff_t open_files = count_open_files();
    for (int round = 0; round < 100; ++round) {
        use_library();
        REQUIRE_FALSE(Library::is_resident());
    }
    CHECK(count_open_files() == open_files);
    if constexpr (TROUPE_SANITIZE != 0) {
        CHECK(__lsan_do_recoverable_leak_check() == 0);
    }
}

TEST_CASE("C and C++ agree on the header") {
    const Library library;
    CHECK(size_of_host_in_c() == sizeof(troupe_host));
    CHECK(version_seen_from_c(&library.plugin()) == library.plugin().version);
}

} // namespace troupe::tests
