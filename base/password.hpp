#pragma once

#include "base/text.hpp"

#include <algorithm>
#include <random>
#include <string>
#include <string_view>

namespace troupe {

/// A secret that a host makes up, and that a person can type. Letter case is ignored.
class Password {
public:
    /// No password: nothing matches it.
    Password() = default;

    /// From the system's entropy, so that the seed does not give it away.
    static Password random(std::size_t letters = 16) {
        constexpr std::string_view unmistakable = "abcdefghjkmnpqrstuvwxyz23456789";
        std::random_device entropy;
        std::uniform_int_distribution<std::size_t> pick(0, unmistakable.size() - 1);
        Password password;
        while (password.text_.size() < letters) {
            password.text_ += unmistakable[pick(entropy)];
        }
        return password;
    }

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] bool exists() const { return !text_.empty(); }

    /// The time taken says nothing about how much of a guess is right.
    [[nodiscard]] bool matches(std::string_view word) const {
        const std::string guess = lower_case(word);
        int difference = exists() && guess.size() == text_.size() ? 0 : 1;
        for (std::size_t index = 0; index < std::min(guess.size(), text_.size()); ++index) {
            difference |= guess[index] ^ text_[index];
        }
        return difference == 0;
    }

    [[nodiscard]] bool is_in(std::string_view line) const {
        return exists() && lower_case(line).find(text_) != std::string::npos;
    }

private:
    std::string text_;
};

} // namespace troupe
