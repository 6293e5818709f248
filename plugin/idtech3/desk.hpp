#pragma once

#include "web/site.hpp"

namespace troupe::idtech3 {

struct Server;
class PluginLink;

/// Serves the web page while the cvars ask for it, and acts for the admins who have it open.
class Desk final : private web::Game {
public:
    Desk(Server& server, PluginLink& link);
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;
    ~Desk() override;

    /// Opens, moves or closes the site, as the cvars now say. What has failed is left at that,
    /// unless it `tries_again`.
    void follow_cvars(bool tries_again = false);
    /// Call it once a frame, while the plugin has a map.
    void serve();
    /// For the end of the process. Windows has ended the site's thread by then, and closing would
    /// wait for it for ever.
    void abandon() { static_cast<void>(site_.release()); }

    /// Null while it is off, or could not be opened.
    [[nodiscard]] web::Site* site() const { return site_.get(); }
    /// A sentence without its full stop, for an admin who asks while there is no site.
    [[nodiscard]] const std::string& why_closed() const { return why_closed_; }
    /// Another such sentence, or "" if only this machine can reach the site.
    [[nodiscard]] std::string warning() const;

private:
    bool is_admin(web::Admin admin) override;
    bool type(web::Admin admin, const std::string& line) override;
    std::string inspect(const std::string& topic) override;
    web::Moment moment() override;
    web::Ground ground() override;
    Vector footing(Vector position) override;

    /// As `Roster::Tap`.
    bool hear_reply(std::uint32_t to, std::uint32_t kind, std::string_view line);

    Server& server_;
    PluginLink& link_;
    std::array<std::string, 3> cvars_;
    std::unique_ptr<web::Site> site_;
    std::string why_closed_;
    std::optional<web::Admin> typist_; ///< While a page's line runs.
    bool refused_ = false;
    std::weak_ptr<const navigation::Level> level_;
    std::uint64_t ground_revision_ = 0;
};

} // namespace troupe::idtech3
