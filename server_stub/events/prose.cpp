#include "server_stub/events/prose.hpp"

#include "base/number.hpp"
#include "server_stub/text.hpp"

#include <fmt/core.h>

#include <array>

namespace troupe::server_stub {
namespace {

constexpr std::string_view reset = "\x1b[0m";

/// For ^0 to ^9. Black is shown as grey and white as the terminal's own colour, so that both can
/// be read on any background.
constexpr std::array<std::string_view, 10> ansi_colours = {
    "\x1b[90m", "\x1b[31m", "\x1b[32m", "\x1b[33m",       "\x1b[94m",
    "\x1b[36m", "\x1b[35m", "\x1b[39m", "\x1b[38;5;208m", "\x1b[90m"};

bool starts_with_colour(std::string_view text) {
    return text.size() >= 2 && text[0] == '^' && text[1] >= '0' && text[1] <= '9';
}

std::string coordinates(Vector position) {
    return fmt::format("{} {} {}", to_tenths(position.x), to_tenths(position.y),
                       to_tenths(position.z));
}

class Writer {
public:
    Writer(std::int64_t time, Colours colours) : time_(time), colours_(colours) {}

    std::string operator()(const events::Input& input) const {
        return fmt::format("{}> {}", for_terminal(input.from), for_terminal(input.text));
    }
    std::string operator()(const events::Reply& reply) const { return paint(reply.text); }
    std::string operator()(const events::Chat& chat) const {
        return fmt::format("<{}> {}", paint(chat.from), paint(chat.text));
    }
    std::string operator()(const events::Speech& speech) const {
        const std::string name = paint(speech.name);
        const std::string text = paint(speech.text);
        switch (speech.manner) {
        case TROUPE_MANNER_ME:
            return paint(fmt::format("^3* {}^3 {}", speech.name, speech.text));
        case TROUPE_MANNER_SHOUT:
            return fmt::format("{} shouts: {}", name, text);
        case TROUPE_MANNER_WHISPER:
            return fmt::format("{} whispers to {}: {}", name, paint(speech.to), text);
        case TROUPE_MANNER_NARRATE:
            return paint(fmt::format("^5{}", speech.text));
        default:
            return fmt::format("{}: {}", name, text);
        }
    }
    std::string operator()(const events::Sound& sound) const {
        return timed(
            fmt::format("The sound {} plays {}", sound.name,
                        sound.position ? "at " + coordinates(*sound.position) : "for everyone"));
    }
    std::string operator()(const events::Fire& fire) const {
        return timed(fmt::format("The map's {} is fired", fire.target));
    }
    std::string operator()(const events::Spawn& spawn) const {
        return about(spawn.npc, "appears at " + coordinates(spawn.position));
    }
    std::string operator()(const events::Despawn& despawn) const {
        return about(despawn.npc, "disappears");
    }
    std::string operator()(const events::Emote& emote) const {
        return about(emote.npc, fmt::format("{} {}", emote.exits ? "ends" : "plays", emote.name));
    }
    std::string operator()(const events::Arrive& arrive) const {
        if (!arrive.place.empty()) {
            return about(arrive.npc, fmt::format("arrives at {}", arrive.place));
        }
        return about(arrive.npc, fmt::format("arrives at waypoint {} of route {}", arrive.waypoint,
                                             arrive.route));
    }
    std::string operator()(const events::Stall& stall) const {
        return about(stall.npc, fmt::format("stalls: {}", stall.reason));
    }
    std::string operator()(const events::Markers& markers) const {
        std::string places;
        for (const Vector waypoint : markers.waypoints) {
            places += (places.empty() ? " at " : ", ") + coordinates(waypoint);
        }
        return paint(fmt::format("^9Route {} has {}markers{}", markers.route,
                                 places.empty() ? "no " : "", places));
    }
    // Its entries also come as a reply.
    std::string operator()(const events::Menu& menu) const {
        return timed(
            fmt::format("A menu {} for {}", menu.entries.empty() ? "closes" : "opens", menu.to));
    }
    std::string operator()(const events::Possess& possess) const {
        return about(possess.npc, fmt::format("is {}possessed by {}",
                                              possess.ends ? "no longer " : "", possess.player));
    }
    std::string operator()(const events::BodyState& body) const {
        return about(body.npc,
                     fmt::format("is at {}, yaw {:.0f}{}{}", coordinates(body.position), body.yaw,
                                 body.emote ? ", holding " : "", body.emote.value_or("")));
    }
    std::string operator()(const events::Listen& listen) const {
        return fmt::format("Listening on 127.0.0.1:{}, password: {}", listen.port, listen.password);
    }
    std::string operator()(const events::Web& web) const {
        return fmt::format("The stage is at {}", web.address);
    }
    std::string operator()(const events::Welcome& welcome) const {
        return fmt::format("You are {}. To direct NPCs, type /npc login <password>.", welcome.to);
    }
    std::string operator()(const events::Goodbye& goodbye) const {
        return fmt::format("Goodbye: {}.", goodbye.reason);
    }

private:
    /// Renders the colour codes. No colour lasts beyond the text.
    [[nodiscard]] std::string paint(std::string_view coded) const {
        const std::string safe = for_terminal(coded);
        std::string painted;
        bool coloured = false;
        for (std::string_view rest = safe; !rest.empty(); rest.remove_prefix(1)) {
            if (!starts_with_colour(rest)) {
                painted += rest.front();
                continue;
            }
            rest.remove_prefix(1);
            if (colours_ == Colours::ansi) {
                painted += ansi_colours.at(static_cast<std::size_t>(rest.front() - '0'));
                coloured = true;
            }
        }
        return coloured ? painted.append(reset) : painted;
    }

    [[nodiscard]] std::string about(std::uint32_t npc, std::string_view deed) const {
        return timed(fmt::format("NPC {} {}", npc, deed));
    }

    [[nodiscard]] std::string timed(std::string_view news) const {
        return paint(fmt::format("^9[{:.2f}s] {}", static_cast<double>(time_) / 1000, news));
    }

    std::int64_t time_;
    Colours colours_;
};

const char* level_name(std::uint32_t level) {
    if (level == TROUPE_LOG_INFO) {
        return "info";
    }
    return level == TROUPE_LOG_WARNING ? "warning" : "error";
}

} // namespace

std::string as_prose(const Event& event, Colours colours) {
    return std::visit(Writer(event.time, colours), event.details);
}

std::string as_log_line(std::uint32_t level, std::string_view text) {
    return fmt::format("[{}] {}", level_name(level), for_terminal(text));
}

} // namespace troupe::server_stub
