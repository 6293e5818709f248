#include "web/front_door.hpp"

#include "base/text.hpp"
#include "web/page_files.hpp"

namespace troupe::web {
namespace {

/// `example.org:80` of `http://example.org:80/troupe/`.
std::string authority_of(std::string_view url) {
    const std::size_t scheme = url.find("://");
    url.remove_prefix(scheme == std::string_view::npos ? 0 : scheme + 3);
    return lower_case(url.substr(0, url.find('/')));
}

/// Without its port, which is free for tunnels.
std::string name_in(std::string_view authority) {
    return lower_case(authority.starts_with('[') ? authority.substr(1, authority.find(']') - 1)
                                                 : authority.substr(0, authority.find(':')));
}

/// Another site can point a name of its own at this machine, but not a number.
bool is_own_host(std::string_view host, std::string_view own_url) {
    const std::string name = name_in(host);
    boost::system::error_code is_a_name;
    boost::asio::ip::make_address(name, is_a_name);
    return !is_a_name || name == "localhost" ||
           (!name.empty() && name == name_in(authority_of(own_url)));
}

bool is_own_origin(const HttpRequest& request, std::string_view own_url) {
    const std::string origin = authority_of(request.origin);
    return request.origin.empty() ? !request.wants_socket
                                  : !origin.empty() && (origin == lower_case(request.host) ||
                                                        origin == authority_of(own_url));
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

HttpResponse answer_at_front_door(const HttpRequest& request, std::string_view own_url) {
    if (!is_own_host(request.host, own_url)) {
        return {.status = 403,
                .body = "This server has not been told that it has this name. Use the address that "
                        "/npc web gives."};
    }
    if (!is_own_origin(request, own_url)) {
        return {.status = 403, .body = "Other sites may not use this page."};
    }
    if (request.wants_socket) {
        return {.status = 101};
    }
    std::string_view path = request.target.substr(0, request.target.find('?'));
    path = path.size() > 1 ? path.substr(1) : "index.html";
    const auto file = request.method == "GET" ? page_file(path) : std::nullopt;
    return file ? HttpResponse{200, type_of(path), *file}
                : HttpResponse{.status = 404, .body = "There is no such file."};
}

} // namespace troupe::web
