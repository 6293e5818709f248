#pragma once

#include "web/game.hpp"

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

namespace troupe::web {

/// What the page may ask, as `page/types.d.ts` describes it. Pages fetch what they need, so none
/// can fall behind.
class Answers {
public:
    explicit Answers(Game& game) : game_(game) {}

    /// JSON, or nothing if there is no such question or its text is wrong.
    std::optional<std::string> answer(std::string_view question, const std::string& text);
    /// Keeps a `ConsoleEvent`, as JSON, until pages fetch it.
    void show(std::string event);

private:
    std::string live(std::uint64_t events_seen);

    Game& game_;
    std::deque<std::string> latest_events_;
    std::uint64_t event_count_ = 0;
};

} // namespace troupe::web
