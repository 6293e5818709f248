#include "tests/fuzz/socket.hpp"

#include "tests/fuzz/stages.hpp"
#include "web/site.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <nlohmann/json.hpp>

namespace troupe::stress {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Json = nlohmann::json;

constexpr web::Admin the_admin = 1;

class StrictGame final : public web::Game {
public:
    explicit StrictGame(StrictHost& host) : host_{host} {}

    bool is_admin(web::Admin admin) override { return admin == the_admin; }
    bool type(web::Admin /*admin*/, const std::string& line) override {
        require(is_trusted, "A stranger types nothing", line);
        const Reply reply = host_.chat(host_.players.front(), line);
        site->show_input(the_admin, line);
        site->show_reply(the_admin, reply.kind, reply.text);
        host_.frame();
        return !reply.is_refusal();
    }
    std::string inspect(const std::string& topic) override {
        const char* json = host_.plugin.inspect(host_.instance, topic.c_str());
        return json != nullptr ? json : "null";
    }
    web::Moment moment() override { return {}; }
    web::Ground ground() override { return {}; }
    Vector footing(Vector position) override { return position; }

    web::Site* site = nullptr;
    bool is_trusted = false;

private:
    StrictHost& host_;
};

/// A browser's end. The site is served while it waits.
class Wire {
public:
    Wire(web::Site& site, const std::string& port) : site_{site} {
        const std::string host = "127.0.0.1:" + port;
        socket_.next_layer().connect(
            {asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(std::stoi(port))});
        socket_.next_layer().set_option(asio::ip::tcp::no_delay{true});
        socket_.set_option(beast::websocket::stream_base::decorator(
            [&](auto& request) { request.set("Origin", "http://" + host); }));
        socket_.handshake(host, "/socket");
    }

    void send(const std::string& message) {
        boost::system::error_code has_closed;
        socket_.write(asio::buffer(message), has_closed);
    }

    /// Null once the site has closed the connection.
    Json receive() {
        beast::flat_buffer buffer;
        bool has_closed = false;
        socket_.async_read(buffer, [&](boost::system::error_code error, std::size_t /*size*/) {
            has_closed = error.failed();
        });
        for (context_.restart(); !context_.stopped();) {
            site_.serve();
            context_.run_for(std::chrono::microseconds{100});
        }
        const std::string text = beast::buffers_to_string(buffer.data());
        require(has_closed || Json::accept(text), "The site sends JSON", text);
        return has_closed ? Json{} : Json::parse(text);
    }

private:
    web::Site& site_;
    asio::io_context context_;
    beast::websocket::stream<asio::ip::tcp::socket> socket_{context_};
};

bool answers(const Json& message, std::uint64_t id) {
    return std::ranges::any_of(message.value("answers", Json::array()),
                               [&](const Json& answer) { return answer.at("id") == id; });
}

} // namespace

void talk_on_a_socket(const std::string& input) {
    StrictGame game{small_stage()};
    web::Site site{{}, game};
    game.site = &site;
    // It is `http://127.0.0.1:<port>/?token=<token>`.
    const std::string address = site.admit(the_admin);
    const std::size_t port = address.rfind(':') + 1;
    Wire wire{site, address.substr(port, address.rfind('/') - port)};

    const std::vector<std::string> messages = lines_of(input);
    game.is_trusted = messages.front().find("page") == std::string::npos;
    if (game.is_trusted) {
        wire.send(Json{{"page", "1"}, {"token", address.substr(address.rfind('=') + 1)}}.dump());
    }
    for (const std::string& message : messages) {
        wire.send(message);
    }
    // Its answer is the last, unless the site has ended the talk.
    constexpr std::uint64_t last_id = 918'273'645'546'372'819;
    wire.send(Json{{"id", last_id}, {"topic", "revisions"}}.dump());
    for (Json message; !(message = wire.receive()).is_null() && !answers(message, last_id);) {
        require(game.is_trusted || (message.size() == 1 && message.contains("refused")),
                "A stranger learns nothing", message.dump());
    }
}

} // namespace troupe::stress
