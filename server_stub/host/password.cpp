#include "server_stub/host/password.hpp"

#include "server_stub/text.hpp"

#include <algorithm>
#include <random>

namespace troupe::server_stub {

Password Password::random() {
    constexpr std::string_view unmistakable = "abcdefghjkmnpqrstuvwxyz23456789";
    constexpr std::size_t length = 16;
    std::random_device entropy;
    std::uniform_int_distribution<std::size_t> pick(0, unmistakable.size() - 1);
    Password password;
    while (password.text_.size() < length) {
        password.text_ += unmistakable[pick(entropy)];
    }
    return password;
}

bool Password::matches(std::string_view word) const {
    // The time taken says nothing about how much of a guess is right.
    const std::string guess = lower_case(word);
    int difference = exists() && guess.size() == text_.size() ? 0 : 1;
    for (std::size_t index = 0; index < std::min(guess.size(), text_.size()); ++index) {
        difference |= guess[index] ^ text_[index];
    }
    return difference == 0;
}

bool Password::is_in(std::string_view line) const {
    return exists() && lower_case(line).find(text_) != std::string::npos;
}

bool is_login(std::string_view line) {
    const auto words = split_words(line);
    return is_command(line) && words.size() >= 2 && lower_case(words[1]) == "login";
}

bool is_command(std::string_view line) {
    const auto words = split_words(line);
    const std::string first = words.empty() ? "" : lower_case(words.front());
    const auto start = first.find_first_not_of("/\\!.-");
    return start != std::string::npos && first.substr(start) == "npc";
}

} // namespace troupe::server_stub
