#include "routines/character.hpp"

#include "base/text.hpp"

namespace troupe::routines {
namespace {

constexpr std::string_view account_mark = "Account ";

} // namespace

std::string character_named(std::string_view name) {
    constexpr std::size_t longest = 100;
    const std::string plain = printable(plain_name(name), longest);
    return plain.empty() ? "?" : plain;
}

std::string character_with_account(std::string_view account) {
    return std::string{account_mark} + printable(fold_case(account), longest_text - 32);
}

std::string character_of(const routes::Guest& guest) {
    return guest.account.empty() ? character_named(guest.name)
                                 : character_with_account(guest.account);
}

std::string character_called(std::string_view name, const routes::Audience& audience) {
    std::string plain = character_named(name);
    for (const auto& [id, guest] : audience.guests()) {
        if (!guest.account.empty() && character_named(guest.name) == plain) {
            return character_of(guest);
        }
    }
    return plain;
}

std::string character_written(std::string_view word) {
    return word.starts_with(account_mark) ? character_with_account(word.substr(account_mark.size()))
                                          : character_named(word);
}

} // namespace troupe::routines
