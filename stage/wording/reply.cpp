#include "stage/wording/reply.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace troupe {

void Reply::append(Reply other) {
    kind = std::max(kind, other.kind);
    std::ranges::move(other.lines, std::back_inserter(lines));
}

Reply refused_for(const Objection& objection) {
    return Reply::error(sentences(objection.fault, objection.advice));
}

std::string probably_meant(std::string_view word, std::span<const std::string_view> candidates) {
    const auto closest = closest_word(word, candidates);
    return closest ? "You probably meant " + mark(*closest) : "";
}

std::string framed(std::string_view line) {
    return fmt::format("^8+++^7 {}^8.^7", line);
}

std::string sentences(std::string_view first, std::string_view second) {
    return second.empty() ? std::string{first} : fmt::format("{}^8.^7 {}", first, second);
}

std::string mark(std::string_view text) {
    return fmt::format("^3{}^7", printable(text));
}

std::string mark(Vector position) {
    return fmt::format("^3{} {} {}^7", position.x, position.y, position.z);
}

std::string mark(Time time) {
    const auto minutes = std::chrono::floor<std::chrono::minutes>(time);
    const double seconds = std::chrono::duration<double>{time - minutes}.count();
    return minutes.count() == 0
               ? fmt::format("^3{:.1f} s^7", seconds)
               : fmt::format("^3{} min {:.0f} s^7", minutes.count(), std::floor(seconds));
}

std::string quote(std::string_view word) {
    return fmt::format("'{}'", mark(printable(word, 80)));
}

std::string count(std::size_t amount, std::string_view noun) {
    return fmt::format("{} {}{}", mark(amount), noun, amount == 1 ? "" : "s");
}

std::string list_of(const std::vector<std::string>& items, std::string_view conjunction) {
    constexpr std::size_t most_shown = 24;
    std::string list;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index == most_shown) {
            return fmt::format("{} {} {} more", list, conjunction, items.size() - index);
        }
        if (index > 0) {
            list += index + 1 == items.size() ? fmt::format(" {} ", conjunction) : ", ";
        }
        list += mark(items[index]);
    }
    return list;
}

} // namespace troupe
