// Seeded property tests.
#pragma once

#include "tests/support/fake_host.hpp"

#include <cstdint>
#include <functional>
#include <string>

namespace troupe::tests {

/// `rc::check` takes its seed and count from the environment; here they are fixed.
/// A long case would take too long to shrink.
void check_property(int cases, const std::function<void()>& property, bool shrinks = true);

// These draw from the running property, so RapidCheck can shrink a case that fails.

std::int64_t any_number(std::int64_t least, std::int64_t most);
std::string any_of(const Texts& choices);

/// The scene file that saving gives now.
std::string saved(FakeHost& host);

} // namespace troupe::tests
