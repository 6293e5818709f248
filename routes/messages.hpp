#pragma once

#include "routes/observation.hpp"
#include "routes/route.hpp"

#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace troupe::routes {

enum class StallReason : std::uint8_t { no_path, no_progress };

constexpr const char* describe(StallReason reason) {
    return reason == StallReason::no_path ? "no path" : "no progress";
}

enum class Manner : std::uint8_t { say, me, shout, whisper, narrate };

/// How a walk is taken, beside its speed.
struct Way {
    bool straight = false; ///< A player has gone that way, so it needs no path.
    bool passing = false;  ///< Another walk follows at once.
    bool jumping = false;
};

/// A text that the `Outbox` keeps.
enum class Text : std::size_t {};

namespace message {

struct Spawn {
    Placement placement;
    Text name;
    Text model;
};
struct Despawn {};
struct Dress {
    Text name;
    Text model;
};
struct Place {
    Placement placement;
};
struct Walk {
    std::uint32_t serial;
    Way way;
    Vector goal;
    Speed speed;
};
struct Stop {};
struct Face {
    double yaw;
};
struct Emote {
    Text name;
    bool hold;
};
struct EndEmote {
    bool ends_pose = false; ///< Never dropped, since the NPC already counts as out of its pose.
    Text name;              ///< Filled in as it goes out, when it is known what the body holds.
};
struct Speak {
    PlayerId to;
    Manner manner;
    Text name;
    Text text;
};
struct ShowTalking {
    Time time;
};
struct Sound {
    Text name;
    std::optional<Vector> position;
};
struct Fire {
    Text target;
};
struct Possess {
    PlayerId player;
};
struct EndPossession {
    PlayerId player;
    bool is_news; ///< The player has not asked for it.
};
struct Arrive {
    RouteId route;
    std::uint32_t waypoint; ///< From 1.
};
/// The arrival of an errand.
struct Reach {
    Text place;
};
struct Stall {
    RouteId route;
    std::uint32_t waypoint; ///< From 1.
    StallReason reason;
    Stuck sequel; ///< What it does about it.
    bool is_news; ///< Admins have not been told of this NPC since they last did something about it.
    bool ordered;
    std::optional<Text> place; ///< Where an order or an errand sends it: empty if it has no name.
};
/// One that was taken back, and never goes out.
struct Nothing {};

using Any =
    std::variant<Spawn, Despawn, Dress, Place, Walk, Stop, Face, Emote, EndEmote, Speak,
                 ShowTalking, Sound, Fire, Possess, EndPossession, Arrive, Reach, Stall, Nothing>;

} // namespace message

/// Something for the host to do, or to hear of.
struct Message {
    BodyId body;
    NpcNumber npc{};                ///< 0 for one that is no NPC's.
    std::uint32_t redirections = 0; ///< See `NpcState::redirections`.
    message::Any what;
};

/// Messages on their way to the host. It keeps its memory, so a steady frame allocates nothing.
class Outbox {
public:
    /// Returns its place, which holds until the next `pop`.
    std::size_t push(const Message& message) {
        messages_.push_back(message);
        return messages_.size() - 1;
    }

    [[nodiscard]] std::size_t size() const { return messages_.size(); }
    void take_back(std::size_t place) { messages_.at(place).what = message::Nothing{}; }

    Text keep(std::string_view text) {
        const Text kept{texts_.size()};
        texts_.append(text).push_back('\0');
        return kept;
    }

    /// Valid until the next `keep` or `pop`.
    [[nodiscard]] const char* text(Text text) const {
        return &texts_[static_cast<std::size_t>(text)];
    }

    /// The oldest message, valid until the next `push` or `pop`, or null.
    Message* pop() {
        if (next_ < messages_.size()) {
            return &messages_[next_++];
        }
        messages_.clear();
        texts_.clear();
        next_ = 0;
        if (std::exchange(burst_, false)) {
            messages_.shrink_to_fit();
            texts_.shrink_to_fit();
            messages_.reserve(least_messages);
        }
        return nullptr;
    }

    /// The messages that are being pushed are no measure of a frame's, so their memory is not kept.
    void expect_burst() { burst_ = true; }

private:
    static constexpr std::size_t least_messages = 64;

    std::vector<Message> messages_;
    std::string texts_;
    std::size_t next_ = 0;
    bool burst_ = false;
};

} // namespace troupe::routes
