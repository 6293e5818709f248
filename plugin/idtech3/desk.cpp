#include "plugin/idtech3/desk.hpp"

#include "base/number.hpp"
#include "plugin/idtech3/engine/text.hpp"
#include "plugin/idtech3/players/command_word.hpp"
#include "plugin/idtech3/players/ranks.hpp"
#include "plugin/idtech3/players/wording.hpp"
#include "plugin/idtech3/plugin_link.hpp"

namespace troupe::idtech3 {

Desk::Desk(Server& server, PluginLink& link) : server_{server}, link_{link} {
    server.engine.register_cvar("troupe_web_port", "0");
    server.engine.register_cvar("troupe_web_address", "127.0.0.1");
    server.engine.register_cvar("troupe_web_url", "");
    server.desk = this;
    server.roster.tap = [this](std::uint32_t to, std::uint32_t kind, std::string_view line) {
        return hear_reply(to, kind, line);
    };
}

Desk::~Desk() {
    server_.roster.tap = nullptr;
    server_.desk = nullptr;
}

void Desk::follow_cvars(bool tries_again) {
    // More would take a frame too long to report on.
    constexpr std::size_t most_npcs = 500;
    const Engine& engine = server_.engine;
    const std::array cvars{engine.cvar("troupe_web_port"), engine.cvar("troupe_web_address"),
                           engine.cvar("troupe_web_url")};
    // The site cannot be closed from within one of its own lines.
    if (typist_ || (std::exchange(cvars_, cvars) == cvars && (site_ || !tries_again))) {
        return;
    }
    const auto& [port_text, address, url] = cvars;
    site_.reset();
    const auto port = to_number<std::uint16_t>(port_text);
    if (port_text.empty() || port == 0) {
        why_closed_ = "The page is off^8.^7 To switch it on, the server needs " +
                      mark("set troupe_web_port 8080");
        return;
    }
    const std::string where = printable(address, 64) + " port " + printable(port_text, 16);
    try {
        if (!port) {
            throw std::runtime_error{"a port is a number up to 65535"};
        }
        site_ = std::make_unique<web::Site>(
            web::Site::Settings{.address = address.empty() ? "127.0.0.1" : address,
                                .port = *port,
                                .url = url,
                                .most_npcs = most_npcs},
            static_cast<web::Game&>(*this));
    } catch (const std::runtime_error& error) {
        why_closed_ = "The page cannot be served on " + where + ": " + printable(error.what());
        engine.log(why_closed_ + ".");
        return;
    }
    engine.log("The page is served on " + where + ". Admins get its address with /npc web.");
    if (!site_->is_private()) {
        engine.log(warning() + ".");
    }
}

std::string Desk::warning() const {
    return site_->is_private() ? ""
                               : "The page's traffic is not encrypted, so whoever can read it on "
                                 "its way can act as you";
}

void Desk::serve() {
    // The engine may have jumped out of the last line.
    typist_.reset();
    if (site_) {
        site_->serve();
    }
}

bool Desk::hear_reply(std::uint32_t to, std::uint32_t kind, std::string_view line) {
    if (site_) {
        site_->show_reply(to, kind, line);
    }
    refused_ = refused_ || (to == typist_ && kind == TROUPE_REPLY_ERROR);
    return to == typist_;
}

bool Desk::is_admin(web::Admin admin) {
    const Player* player = server_.roster.with_id(admin);
    return admin == Roster::console_id ||
           (player != nullptr && ranks::directs(server_.engine, player->rank));
}

bool Desk::type(web::Admin admin, const std::string& line) {
    const auto refuse = [&](const std::string& sentence) {
        site_->show_reply(admin, TROUPE_REPLY_ERROR, framed(sentence));
        return false;
    };
    const TypedLine typed{line};
    const auto words = command_word::words_after(typed).value_or(std::vector<std::string>{});
    const std::string verb = words.empty() ? "" : words.front();
    if (verb.starts_with("login")) {
        return refuse("Log in from the game, and not from the page");
    }
    site_->show_input(admin, line);
    const Player* player = server_.roster.with_id(admin);
    if (player != nullptr && !player->in_game) {
        return refuse("Nothing was done, since your game is still loading the map");
    }
    if (verb == "game") {
        return refuse("The page cannot pass words to the game");
    }
    refused_ = false;
    typist_ = admin;
    const bool is_command = link_.offer(player, typed, /*is_public=*/false);
    typist_.reset();
    server_.words_for_game.reset();
    return is_command ? !refused_
                      : refuse("The page takes only commands, such as " + mark("/npc help"));
}

std::string Desk::inspect(const std::string& topic) {
    return link_.inspect(topic);
}

web::Moment Desk::moment() {
    const auto& level = server_.mesh_source.mesh();
    if (level_.owner_before(level) || level.owner_before(level_)) {
        level_ = level;
        ++ground_revision_;
    }
    web::Moment now{.ground_revision = ground_revision_};
    const idtech3::Game& game = *server_.game;
    for (const auto& [index, body] : server_.bodies) {
        if (body.is_in_game() && game.is_figure(*body.entity)) {
            now.yaws.emplace_back(body.look.npc,
                                  game.player(*body.entity).get(game.spec().player.view_angles).y);
        }
    }
    return now;
}

web::Ground Desk::ground() {
    return {.level = server_.mesh_source.mesh()};
}

Vector Desk::footing(Vector position) {
    return server_.surroundings->terrain.footing_near(position).value_or(position);
}

} // namespace troupe::idtech3
