#include "web/site.hpp"

#include "base/match.hpp"
#include "base/number.hpp"
#include "navigation/navigator/background.hpp"
#include "web/front_door.hpp"
#include "web/pages.hpp"

#include <troupe/troupe.h>

#include <boost/asio/post.hpp>

namespace troupe::web {

using namespace std::chrono_literals;

/// The thread on which browsers are served, with all that is its own.
class Site::Network {
public:
    Network(const Settings& settings, Inbox& inbox)
        : address_{boost::asio::ip::make_address(settings.address)},
          pages_{inbox, {{"rehearsal", settings.is_rehearsal}}},
          http_{
              context_,
              {address_, settings.port},
              {[url = settings.url](const HttpRequest& request) {
                   return answer_at_front_door(request, url);
               },
               [this](const auto& from, auto wake) { return pages_.meet(from, std::move(wake)); }}},
          port_{http_.port()}, thread_{navigation::start_thread([this] { run(); })} {}
    Network(const Network&) = delete;
    Network& operator=(const Network&) = delete;
    ~Network() {
        context_.stop();
        thread_.join();
    }

    /// Has that thread call it.
    void post(std::function<void(Pages&)> work) {
        ++backlog_;
        boost::asio::post(context_, [this, work = std::move(work)] {
            --backlog_;
            work(pages_);
        });
    }
    [[nodiscard]] bool is_behind() const { return backlog_ > 4; }
    [[nodiscard]] const boost::asio::ip::address& address() const { return address_; }
    [[nodiscard]] std::uint16_t port() const { return port_; }

private:
    void run() {
        while (!context_.stopped()) {
            try {
                context_.run();
            } catch (const std::exception&) {
                // That costs one browser its connection, and the page connects again.
                continue;
            }
        }
    }

    boost::asio::ip::address address_;
    std::atomic<int> backlog_ = 0;
    Pages pages_;
    boost::asio::io_context context_;
    HttpServer http_;
    std::uint16_t port_;
    std::thread thread_;
};

Site::Site(Settings settings, Game& game)
    : settings_{std::move(settings)}, game_{game},
      limit_{"first " + std::to_string(settings_.most_npcs) + ' '} {
    boost::system::error_code is_no_address;
    boost::asio::ip::make_address(settings_.address, is_no_address);
    if (is_no_address) {
        throw std::runtime_error{"that is no IP address"};
    }
    try {
        network_ = std::make_unique<Network>(settings_, inbox_);
    } catch (const boost::system::system_error& error) {
        throw std::runtime_error{error.code().message()};
    }
}

Site::~Site() = default;

bool Site::is_private() const {
    return network_->address().is_loopback();
}

std::string Site::url() const {
    if (!settings_.url.empty()) {
        return (settings_.url.find("://") == std::string::npos ? "http://" : "") + settings_.url +
               (settings_.url.ends_with('/') ? "" : "/");
    }
    const auto& address = network_->address();
    const std::string name =
        address.is_v6() ? '[' + address.to_string() + ']' : address.to_string();
    return "http://" + (address.is_unspecified() ? "<this server's address>" : name) + ':' +
           std::to_string(network_->port()) + '/';
}

std::string Site::invite(Admin admin) {
    // Short enough to type on a phone. Its short life and the limit on guesses make up for that.
    const Password code = Password::random(8);
    admins_.insert(admin);
    network_->post([admin, code](Pages& pages) { pages.invite(admin, code); });
    // No browser sends what follows `#`, so a preview of the link cannot spend it.
    return url() + '#' + code.text();
}

std::string Site::admit(Admin admin) {
    const Password token = Password::random();
    admins_.insert(admin);
    network_->post([admin, token](Pages& pages) { pages.admit({admin, token}); });
    return url() + "?token=" + token.text();
}

void Site::show(Admin admin, const char* event, const char* kind, std::string_view text) {
    constexpr std::size_t most_unsent = 2'500;
    if (!admins_.contains(admin)) {
        return;
    }
    if (events_.size() == most_unsent) {
        events_.pop_front();
    }
    events_.push_back({admin, text_of({{"event", event}, {"kind", kind}, {"text", text}})});
}

void Site::show_input(Admin admin, std::string_view line) {
    show(admin, "input", "", line);
}

void Site::show_reply(Admin admin, std::uint32_t kind, std::string_view line) {
    constexpr std::array kinds{"ok", "warning", "error"};
    show(admin, "reply", kinds.at(kind), line);
}

void Site::revoke(Admin admin) {
    if (admins_.erase(admin) > 0) {
        network_->post([admin](Pages& pages) { pages.revoke(admin); });
    }
}

void Site::drop_former_admins() {
    for (auto next = admins_.begin(); next != admins_.end();) {
        if (const Admin admin = *next++; !game_.is_admin(admin)) {
            revoke(admin);
        }
    }
}

bool Site::type(Admin admin, const Request::Lines& edit) {
    const auto refuse = [&](const std::string& sentence) {
        show_reply(admin, TROUPE_REPLY_ERROR, "^8+++^7 " + sentence + "^8.^7");
        return false;
    };
    if (edit.revision && Json::parse(game_.inspect("revisions")).at("revision") != *edit.revision) {
        return refuse(
            "Nothing was done, since the stage had just been changed. Look, and try again");
    }
    return std::ranges::all_of(edit.lines, [&](const std::string& line) {
        return line.find_first_of(std::string_view{"\r\n\0", 3}) == std::string::npos
                   ? game_.is_admin(admin) && game_.type(admin, line)
                   : refuse("Send one line of text at a time");
    });
}

std::string Site::answer(const Request& request) {
    return match(
        request.what, [](Request::Hello) { return std::string{}; },
        [&](const Request::Lines& edit) { return text_of(type(request.admin, edit)); },
        [&](const Request::Topic& topic) { return game_.inspect(limit_ + topic.words); },
        [&](Vector position) {
            const auto [x, y, z] = game_.footing(position);
            return text_of({to_tenths(x), to_tenths(y), to_tenths(z)});
        });
}

void Site::serve() {
    drop_former_admins();
    if (network_->is_behind()) {
        return;
    }
    const Clock::time_point start = Clock::now();
    bool is_urgent = false;
    Parcel parcel;
    while (std::optional<Request> request =
               Clock::now() - start < 1ms || parcel.answers.empty() ? inbox_.pop() : std::nullopt) {
        if (admins_.contains(request->admin) && game_.is_admin(request->admin)) {
            is_urgent = is_urgent || std::holds_alternative<Request::Lines>(request->what) ||
                        std::holds_alternative<Request::Hello>(request->what);
            std::string json = answer(*request);
            parcel.answers.push_back({std::move(*request), std::move(json)});
        }
    }
    // An edit's answer comes with its result.
    if (is_urgent || (inbox_.open_pages > 0 && snapshots_.is_due(start))) {
        parcel.snapshot = snapshots_.take();
    }
    std::ranges::move(events_, std::back_inserter(parcel.events));
    events_.clear();
    if (parcel.snapshot || !parcel.events.empty() || !parcel.answers.empty()) {
        network_->post([parcel = std::move(parcel)](Pages& pages) mutable {
            pages.deliver(std::move(parcel));
        });
    }
}

} // namespace troupe::web
