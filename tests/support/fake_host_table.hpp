#pragma once

#include "tests/support/fake_host.hpp"

namespace troupe::tests {

/// The functions through which the library reaches a FakeHost.
struct FakeHostTable {
    static troupe_host make(FakeHost& host);

private:
    static FakeBody& order(void* context, troupe_body_id id);
    static void note(void* context, Event event);

    static void spawn(void* context, troupe_body_id id, const troupe_look* look,
                      troupe_vector position, double yaw);
    static void despawn(void* context, troupe_body_id id);
    static void add_orders(troupe_host& table);
    static void add_messages(troupe_host& table);
    static void add_queries(troupe_host& table);
};

} // namespace troupe::tests
