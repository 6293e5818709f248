#include "web/pages.hpp"

#include "web/requests.hpp"

namespace troupe::web {
namespace {

// docs/reference/browser.md states this.
constexpr std::size_t most_pages = 32;
constexpr int most_unanswered = 8;

Admissions::Time steady_time() {
    return std::chrono::duration_cast<Admissions::Time>(
        std::chrono::steady_clock::now().time_since_epoch());
}

std::string network_of(const boost::asio::ip::address& address) {
    if (address.is_v4() || address.to_v6().is_v4_mapped()) {
        return address.to_string();
    }
    const auto bytes = address.to_v6().to_bytes();
    return {bytes.begin(), bytes.begin() + 8};
}

} // namespace

class Pages::Page final : public Peer {
public:
    Page(Pages& pages, std::string network, std::function<void()> wake)
        : pages_{pages}, network_{std::move(network)}, wake_{std::move(wake)} {}
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;
    ~Page() override { leave(); }

    [[nodiscard]] State state() const override {
        return state_ == State::admitted && unanswered_ >= most_unanswered ? State::busy : state_;
    }
    [[nodiscard]] Admin admin() const { return pass_.admin; }
    void wake() const { wake_(); }

    void receive(std::string_view message) override {
        if (state_ == State::stranger) {
            greet(read_greeting(message));
        } else if (state_ == State::admitted && message != "{}") {
            pass_on(read_request(message));
        }
    }

    std::optional<std::string> next_message() override {
        std::string members = std::exchange(notice_, {});
        if (state_ == State::admitted && is_welcomed_) {
            members += pages_.reports_.news_for(pass_.admin, bookmark_);
            members += answers_.empty() ? "" : R"(,"answers":[)" + answers_.substr(1) + ']';
            answers_.clear();
            unanswered_ -= std::exchange(answer_count_, 0);
        }
        return members.empty() ? std::nullopt : std::optional{'{' + members.substr(1) + '}'};
    }

    void take(const Answer& answer) {
        if (!std::holds_alternative<Request::Hello>(answer.request.what)) {
            answers_ += R"(,{"id":)" + std::to_string(answer.request.id) + R"(,"value":)" +
                        answer.json + '}';
            ++answer_count_;
            return;
        }
        Json welcome = pages_.about_;
        welcome["you"] = pass_.admin;
        const auto last = std::ranges::find(pages_.last_edits_, name_, &LastEdit::page);
        if (last != pages_.last_edits_.end()) {
            welcome["last"] = {{"id", last->id}, {"value", last->accepted}};
        }
        notice_ += R"(,"welcome":)" + text_of(welcome);
        is_welcomed_ = true;
        --unanswered_;
    }

    /// With a reason, the page does not try again.
    void finish(const std::string& reason = "") {
        leave();
        state_ = State::finished;
        notice_ = reason.empty() ? "" : R"(,"refused":)" + text_of(reason);
    }

private:
    void leave() {
        pages_.admitted_.erase(connection_);
        pages_.inbox_.open_pages = static_cast<int>(pages_.admitted_.size());
    }

    void greet(const std::optional<Greeting>& greeting) {
        if (!greeting) {
            finish();
            return;
        }
        const Admissions::Verdict verdict =
            greeting->code ? pages_.admissions_.redeem(*greeting->code, network_, steady_time())
                           : pages_.admissions_.check(greeting->token);
        if (const auto* reason = std::get_if<std::string>(&verdict)) {
            finish(*reason);
            return;
        }
        pass_ = std::get<Admissions::Pass>(verdict);
        name_ = pass_.token.text() + greeting->page;
        // Its last connection may not know yet that it is cut, and must bring no more edits.
        pages_.finish_each([&](const Page& page) { return page.name_ == name_; }, "");
        if (pages_.admitted_.size() == most_pages) {
            finish("32 pages are open already. Close one, and load this one again.");
            return;
        }
        state_ = State::admitted;
        pages_.admitted_[connection_] = this;
        pages_.inbox_.open_pages = static_cast<int>(pages_.admitted_.size());
        bookmark_.events = greeting->events_seen;
        // At once, since the code is spent even if the game is slow to answer.
        notice_ = R"(,"token":)" + text_of(pass_.token.text());
        pass_on(Request{});
    }

    void pass_on(std::optional<Request> request) {
        ++unanswered_;
        if (!request || !pages_.inbox_.push({pass_.admin, name_, connection_, request->id,
                                             std::move(request->what)})) {
            finish();
        }
    }

    Pages& pages_;
    std::string network_;
    std::function<void()> wake_;
    std::uint64_t connection_ = ++pages_.connection_count_;
    State state_ = State::stranger;
    Admissions::Pass pass_;
    std::string name_;
    bool is_welcomed_ = false;
    Reports::Bookmark bookmark_;
    // Both begin with a comma, unless they are empty.
    std::string notice_;
    std::string answers_;
    int answer_count_ = 0;
    int unanswered_ = 0; ///< With those whose answers have not left.
};

std::unique_ptr<Peer> Pages::meet(const boost::asio::ip::address& from,
                                  std::function<void()> wake) {
    return std::make_unique<Page>(*this, network_of(from), std::move(wake));
}

void Pages::remember(const Answer& answer) {
    constexpr std::size_t most_remembered = 256;
    std::erase_if(last_edits_,
                  [&](const LastEdit& edit) { return edit.page == answer.request.page; });
    if (last_edits_.size() == most_remembered) {
        last_edits_.pop_front();
    }
    last_edits_.push_back({answer.request.page, answer.request.id, answer.json == "true"});
}

void Pages::deliver(Parcel parcel) {
    for (LogEvent& event : parcel.events) {
        reports_.add(std::move(event));
    }
    if (parcel.snapshot) {
        reports_.add(*parcel.snapshot);
    }
    for (const Answer& answer : parcel.answers) {
        if (std::holds_alternative<Request::Lines>(answer.request.what)) {
            remember(answer);
        }
        if (const auto page = admitted_.find(answer.request.connection); page != admitted_.end()) {
            page->second->take(answer);
        }
    }
    for (const auto& [connection, page] : admitted_) {
        page->wake();
    }
}

void Pages::invite(Admin admin, Password code) {
    admissions_.invite(admin, std::move(code), steady_time());
}

void Pages::revoke(Admin admin) {
    admissions_.revoke(admin);
    finish_each([&](const Page& page) { return page.admin() == admin; },
                "You have logged out, left the server, or lost your rank.");
}

void Pages::finish_each(const std::function<bool(const Page&)>& is_meant,
                        const std::string& reason) {
    // A copy, since a page that is finished takes itself out.
    for (const auto& [connection, page] : std::map{admitted_}) {
        if (is_meant(*page)) {
            page->finish(reason);
            page->wake();
        }
    }
}

} // namespace troupe::web
