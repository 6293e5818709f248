#pragma once

#include "base/guess_limiter.hpp"
#include "base/password.hpp"
#include "web/game.hpp"

#include <deque>
#include <variant>

namespace troupe::web {

/// Who may open a page. A short code works once, and is traded for a token that the browser keeps.
class Admissions {
public:
    using Time = GuessLimiter::Time;
    static constexpr std::chrono::minutes life_of_a_code{5};

    struct Pass {
        Admin admin = 0;
        Password token;
    };
    /// Or else a sentence that says why not.
    using Verdict = std::variant<Pass, std::string>;

    /// It takes the place of their last code.
    void invite(Admin admin, Password code, Time now);
    void add(Pass pass);
    void revoke(Admin admin);

    /// `network` is as for a `GuessLimiter`.
    Verdict redeem(std::string_view code, const std::string& network, Time now);
    [[nodiscard]] Verdict check(std::string_view token) const;

private:
    struct Invitation {
        Password code;
        Time expiry{};
    };

    std::map<Admin, Invitation> invitations_;
    std::deque<Pass> passes_; ///< The oldest first.
    GuessLimiter guesses_;
};

} // namespace troupe::web
