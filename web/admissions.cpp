#include "web/admissions.hpp"

namespace troupe::web {

void Admissions::invite(Admin admin, Password code, Time now) {
    invitations_[admin] = {std::move(code), now + life_of_a_code};
}

void Admissions::add(Pass pass) {
    constexpr std::ptrdiff_t most_for_one_admin = 8;
    if (std::ranges::count(passes_, pass.admin, &Pass::admin) == most_for_one_admin) {
        passes_.erase(std::ranges::find(passes_, pass.admin, &Pass::admin));
    }
    passes_.push_back(std::move(pass));
}

void Admissions::revoke(Admin admin) {
    invitations_.erase(admin);
    std::erase_if(passes_, [&](const Pass& pass) { return pass.admin == admin; });
}

Admissions::Verdict Admissions::redeem(std::string_view code, const std::string& network,
                                       Time now) {
    if (const Time wait = guesses_.wait_left(network, now); wait > Time{}) {
        return "Too many wrong codes. Try again in " +
               std::to_string(std::chrono::ceil<std::chrono::seconds>(wait).count()) + " seconds.";
    }
    const auto found = std::ranges::find_if(invitations_, [&](const auto& entry) {
        return entry.second.code.matches(code) && now < entry.second.expiry;
    });
    if (found == invitations_.end()) {
        guesses_.note_miss(network, now);
        return "That code is wrong, used or too old. Type /npc web in the game for a new one.";
    }
    add({found->first, Password::random()});
    invitations_.erase(found);
    return passes_.back();
}

// A token is too long to guess, so a guesser who shares an admin's address cannot lock them out.
Admissions::Verdict Admissions::check(std::string_view token) const {
    const auto found =
        std::ranges::find_if(passes_, [&](const Pass& pass) { return pass.token.matches(token); });
    return found != passes_.end() ? Verdict{*found}
                                  : "Your login has ended, or the server was started again.";
}

} // namespace troupe::web
