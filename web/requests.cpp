#include "web/requests.hpp"

#include "base/value.hpp"
#include "web/json.hpp"

namespace troupe::web {
namespace {

/// Without a limit on its depth, copying a value could overflow the stack.
Json parse_flat(std::string_view message) {
    return Json::parse(message, [](int depth, Json::parse_event_t /*event*/,
                                   const Json& /*value*/) { return depth <= 2; });
}

std::optional<Request::What> what_is_wanted(const Json& json) {
    constexpr std::size_t most_lines = 64;
    if (json.contains("topic")) {
        return Request::Topic{json.at("topic").get<std::string>()};
    }
    if (json.contains("footing")) {
        const auto [x, y, z] = json.at("footing").get<std::array<double, 3>>();
        return std::max({std::abs(x), std::abs(y), std::abs(z)}) <= farthest_coordinate
                   ? std::optional<Request::What>{Vector{x, y, z}}
                   : std::nullopt;
    }
    Request::Lines edit{json.at("lines").get<std::vector<std::string>>()};
    if (json.contains("revision")) {
        edit.revision = json.at("revision").get<std::uint64_t>();
    }
    return edit.lines.size() <= most_lines ? std::optional<Request::What>{std::move(edit)}
                                           : std::nullopt;
}

} // namespace

std::optional<Greeting> read_greeting(std::string_view message) {
    constexpr std::size_t longest_name = 64;
    try {
        const Json json = parse_flat(message);
        Greeting greeting{.token = json.value("token", ""),
                          .page = json.at("page").get<std::string>().substr(0, longest_name),
                          .events_seen = json.value("seen", std::uint64_t{0})};
        if (json.contains("code")) {
            greeting.code = json.at("code").get<std::string>();
        }
        return greeting;
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

std::optional<Request> read_request(std::string_view message) {
    try {
        const Json json = parse_flat(message);
        auto what = what_is_wanted(json);
        return what ? std::optional{Request{.id = json.at("id").get<std::uint64_t>(),
                                            .what = std::move(*what)}}
                    : std::nullopt;
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

} // namespace troupe::web
