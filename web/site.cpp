#include "web/site.hpp"

#include "web/page_files.hpp"

#include <fmt/core.h>

namespace troupe::web {
namespace {

constexpr std::string_view front_door = "/?token=";

HttpResponse refusal(unsigned status, const char* reason) {
    return {status, "text/plain", reason};
}

/// Another site can point a name of its own at this machine, so only loopback's names will do.
/// The port is free, for tunnels.
bool is_own_origin(const HttpRequest& request) {
    const std::string_view name = request.host.substr(0, request.host.rfind(':'));
    return (name == "127.0.0.1" || name == "localhost") &&
           (request.origin.empty() || request.origin == fmt::format("http://{}", request.host));
}

const char* type_of(std::string_view path) {
    for (const auto& [ending, type] :
         {std::pair{".js", "text/javascript"}, std::pair{".css", "text/css"},
          std::pair{".svg", "image/svg+xml"}}) {
        if (path.ends_with(ending)) {
            return type;
        }
    }
    return "text/html";
}

} // namespace

Site::Site(boost::asio::io_context& context, std::uint16_t port, Game& game)
    : answers_(game),
      http_(context, port, [this](const HttpRequest& request) { return answer(request); }) {}

std::string Site::address() const {
    return fmt::format("http://127.0.0.1:{}{}{}", http_.port(), front_door, token_.text());
}

// All that the page fetches lies under /<token>/, so that its files can name each other plainly.
HttpResponse Site::answer(const HttpRequest& request) {
    if (!is_own_origin(request)) {
        return refusal(403, "Other sites may not use the stage.");
    }
    const bool is_page = request.target.starts_with(front_door);
    const std::string_view rest =
        request.target.substr(std::min(is_page ? front_door.size() : 1, request.target.size()));
    const std::string_view token = is_page ? rest : rest.substr(0, rest.find('/'));
    if (!token_.matches(token)) {
        return refusal(
            403,
            "Open the whole address that troupe-stub printed. Its token changes with each start.");
    }
    const std::string_view path =
        is_page ? "index.html" : rest.substr(std::min(token.size() + 1, rest.size()));
    if (request.method == "GET") {
        return serve_file(path);
    }
    auto json = request.method == "POST" ? answers_.answer(path, request.body) : std::nullopt;
    return json ? HttpResponse{.body = std::move(*json)}
                : refusal(400, "The stage takes no such request.");
}

HttpResponse Site::serve_file(std::string_view path) const {
    constexpr std::string_view placeholder = "{token}";
    const auto file = page_file(path);
    if (!file) {
        return refusal(404, "There is no such file.");
    }
    std::string body{*file};
    if (const std::size_t found = body.find(placeholder);
        path == "index.html" && found != std::string::npos) {
        body.replace(found, placeholder.size(), token_.text());
    }
    return {200, type_of(path), std::move(body)};
}

} // namespace troupe::web
