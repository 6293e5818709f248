#pragma once

#include "web/admissions.hpp"
#include "web/http_server.hpp"
#include "web/reports.hpp"

namespace troupe::web {

/// The open pages, on the network's thread. It must outlive their connections.
class Pages {
public:
    /// `about` is JSON that each page is told when it is welcomed.
    Pages(Inbox& inbox, Json about) : inbox_{inbox}, about_(std::move(about)) {}

    /// As `HttpServer::Handlers::meet`.
    std::unique_ptr<Peer> meet(const boost::asio::ip::address& from, std::function<void()> wake);
    void deliver(Parcel parcel);

    void invite(Admin admin, Password code);
    void admit(Admissions::Pass pass) { admissions_.add(std::move(pass)); }
    void revoke(Admin admin);

private:
    class Page;

    /// A page has one edit under way at a time, so this tells it what a cut has kept from it.
    struct LastEdit {
        std::string page;
        std::uint64_t id = 0;
        bool accepted = false;
    };

    void remember(const Answer& answer);
    void finish_each(const std::function<bool(const Page&)>& is_meant, const std::string& reason);

    Inbox& inbox_;
    Json about_;
    Admissions admissions_;
    Reports reports_;
    std::map<std::uint64_t, Page*> admitted_; ///< By their connections.
    std::deque<LastEdit> last_edits_;         ///< The oldest first.
    std::uint64_t connection_count_ = 0;
};

} // namespace troupe::web
