#pragma once

#include "web/mail.hpp"

namespace troupe::web {

/// A page's first message. It has either a code or a token.
struct Greeting {
    std::optional<std::string> code;
    std::string token;
    std::string page;
    std::uint64_t events_seen = 0;
};

// Both give nothing for a message that the page never sends.
std::optional<Greeting> read_greeting(std::string_view message);
/// It has only its `id` and `what`.
std::optional<Request> read_request(std::string_view message);

} // namespace troupe::web
