#include "plugin/idtech3/game/entity_feed.hpp"

#include "plugin/idtech3/engine/text.hpp"

#include <utility>

namespace troupe::idtech3 {

void EntityFeed::put(const EntityKeys& keys) {
    tokens_ = {"{"};
    for (const auto& [key, value] : keys) {
        tokens_.insert(tokens_.end(), {key, value});
    }
    tokens_.emplace_back("}");
}

bool EntityFeed::read_token(const Engine& engine, char* buffer, int size) {
    if (tokens_.empty()) {
        if (static_cast<int>(engine.call(engine.spec().syscalls.entity_token, buffer, size)) != 0) {
            note(buffer);
            return true;
        }
        const auto keys = source_ ? source_() : std::nullopt;
        if (!keys) {
            source_ = nullptr;
            return false;
        }
        put(*keys);
    }
    copy_text(tokens_.front(), buffer, static_cast<std::size_t>(std::max(size, 1)));
    tokens_.pop_front();
    return true;
}

void EntityFeed::note(std::string_view token) {
    if (const auto key = std::exchange(key_, std::nullopt)) {
        if (*key == "classname") {
            current_.kind = token;
        } else if (*key == "targetname") {
            current_.name = token;
        }
    } else if (token == "}") {
        if (Named ended = std::exchange(current_, {}); !ended.name.empty()) {
            named_.push_back(std::move(ended));
        }
    } else if (token != "{") {
        key_ = lower_case(token);
    }
}

} // namespace troupe::idtech3
