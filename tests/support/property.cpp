#include "tests/support/property.hpp"

#include "tests/support/catch.hpp"

#include <rapidcheck.h>

#include <sstream>

namespace troupe::tests {

void check_property(int cases, const std::function<void()>& property, bool shrinks) {
    rc::detail::TestParams parameters;
    parameters.seed = 1;
    parameters.maxSuccess = cases;
    parameters.disableShrinking = !shrinks;
    const auto result =
        rc::detail::checkTestable([&] { property(); }, rc::detail::TestMetadata{}, parameters);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    INFO(report.str());
    CHECK(result.is<rc::detail::SuccessResult>());
}

std::int64_t any_number(std::int64_t least, std::int64_t most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

std::string any_of(const Texts& choices) {
    return choices.at(static_cast<std::size_t>(any_number(0, std::ssize(choices) - 1)));
}

std::string saved(FakeHost& host) {
    RC_ASSERT(host.type("/npc scene save stage").kind != "error");
    return host.data.read("scenes/stage.scene");
}

} // namespace troupe::tests
