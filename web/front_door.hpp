#pragma once

#include "web/http_server.hpp"

namespace troupe::web {

/// Gives out the page's files, which hold no secret, and lets only the page itself open a
/// WebSocket. `own_url` is the address by which admins reach it, if the host has been told one.
HttpResponse answer_at_front_door(const HttpRequest& request, std::string_view own_url);

} // namespace troupe::web
