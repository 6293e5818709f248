#define CATCH_CONFIG_RUNNER
#include "tests/support/catch.hpp"

#include "tests/support/temporary_folder.hpp"

#include <csignal>

namespace troupe::tests {
namespace {

#if __has_include(<catch2/catch_all.hpp>)
using Listener = Catch::EventListenerBase;
#else
using Listener = Catch::TestEventListenerBase;
#endif

/// Only Catch2 knows whether a test failed, and only when the test has ended.
class FolderKeeper : public Listener {
public:
    using Listener::Listener;

    void testCaseEnded(const Catch::TestCaseStats& stats) override {
        finish_temporary_folders(stats.totals.assertions.allOk());
        Listener::testCaseEnded(stats);
    }
};

CATCH_REGISTER_LISTENER(FolderKeeper)

} // namespace
} // namespace troupe::tests

int main(int count, char** arguments) {
    // Writing to a child or a socket that has gone should fail one test, not end them all.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    return Catch::Session().run(count, arguments);
}
