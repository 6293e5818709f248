// What NPCs say and show.
#include "routes/voice.hpp"
#include "stage/action/entries.hpp"
#include "stage/scene/names.hpp"
#include "stage/wording/blanks.hpp"

namespace troupe::stage {
namespace {

using routes::Manner;

std::string report_of_speech(const Acting& acting, Manner manner,
                             std::span<const NpcNumber> speakers, bool heard) {
    const auto told = [&](std::string_view verb, const std::string& rest = {}) {
        return sentences(what_they_do(acting.scene, speakers, verb, rest),
                         heard ? "" : "Nobody is near enough to hear it");
    };
    if (manner == Manner::whisper) {
        return told("whisper", "to " + acting.where->shown);
    }
    return told(manner == Manner::me ? "act" : manner == Manner::shout ? "shout" : "speak");
}

/// Nobody says "19.6667 o'clock".
std::string spoken(const routines::Variable& variable, const routines::Facts& facts) {
    using namespace routines;
    if (variable.kind == Variable::Kind::hour && facts.time) {
        const auto minutes = time_of_day(*facts.time) / one_minute;
        if (minutes % 60 != 0) {
            return fmt::format("{}:{:02}", minutes / 60, minutes % 60);
        }
    }
    return facts.value_of(variable);
}

/// Its text, filled in if it is a step's.
std::string text_of(const Acting& acting) {
    if (!acting.action.is_step) {
        return acting.words.front();
    }
    const routes::Guest* guest =
        acting.player ? routines::find_in(acting.cast.audience.guests(), *acting.player) : nullptr;
    return printable(with_blanks_filled(acting.words.front(), [&](std::string_view blank) {
        if (blank == "player") {
            return guest != nullptr ? printable(shown_name(guest->name), 64) : "stranger";
        }
        const routines::Variable variable{blank.substr(variable_blank.size())};
        return spoken(variable, acting.means.scheduler.facts(acting.player));
    }));
}

// To bystanders an answer is a waypoint's line, so a player who asks again and again floods nobody.
routes::voices::Line line_of(const Acting& acting, const std::string& text, Manner manner) {
    using routes::LineKind;
    const auto asker = acting.cause == Occasion::Cause::talk ? acting.player : std::nullopt;
    return {text,
            acting.is_typed() ? LineKind::ordered : LineKind::waypoint,
            manner,
            manner == Manner::whisper ? std::get<routes::PlayerId>(acting.where->person) : asker,
            acting.words.front(),
            acting.player};
}

ending::At after_reading(const Acting& acting, const std::string& text) {
    return {acting.cast.now + routes::voices::reading_time(text)};
}

template <Manner Way>
Effect speak(const Acting& acting) {
    if (!acting.is_typed() && !acting.action.is_step) {
        routes::voices::speak({acting.cast, acting.npcs.front()},
                              line_of(acting, acting.words.front(), Way));
        return {};
    }
    const std::string text = text_of(acting);
    if (text.empty()) {
        return {};
    }
    const routes::voices::Line line = line_of(acting, text, Way);

    NpcList speakers;
    NpcList nameless;
    bool heard = false;
    for (const NpcNumber npc : acting.npcs) {
        (acting.scene.cast.at(npc).name.empty() ? nameless : speakers).push_back(npc);
        heard = routes::voices::speak({acting.cast, npc}, line) || heard;
    }
    if (acting.action.is_step && !speakers.empty()) {
        return {.ending = after_reading(acting, text)};
    }
    const std::string silence =
        nameless.size() == 1
            ? sentences(
                  fmt::format("NPC {} has no name, so it stays silent", mark(nameless.front())),
                  mark_command("edit {} name <text>", number(nameless.front())) + " gives it one")
            : fmt::format("{} have no names, so they stay silent",
                          describe_npcs(acting.scene, nameless));
    if (acting.action.is_step) {
        return {.refusal = Objection{silence}};
    }
    return {.report = Reply::ok(speakers.empty()
                                    ? silence
                                    : sentences(report_of_speech(acting, Way, speakers, heard),
                                                nameless.empty() ? "" : silence)),
            .ending = after_reading(acting, text)};
}

Effect narrate(const Acting& acting) {
    const std::string text = text_of(acting);
    const bool heard = !text.empty() &&
                       routes::voices::narrate(acting.cast, line_of(acting, text, Manner::narrate));
    return {.report = Reply::ok(heard ? "Narrated to everyone" : "Nobody is on the map to hear it"),
            .ending = after_reading(acting, text)};
}

std::string report_of_ending(const Acting& acting) {
    if (acting.npcs.size() > 1) {
        return what_they_do(acting.scene, acting.npcs, "end", "what they hold");
    }
    const std::string& held = acting.cast.state_of(acting.npcs.front()).held_emote;
    return held.empty() ? what_they_do(acting.scene, acting.npcs, "hold", "no emote")
                        : what_they_do(acting.scene, acting.npcs, "end", mark(held));
}

/// With `none`, it ends the one that is held.
Effect emote(const Acting& acting) {
    const std::string& name = acting.words.front();
    for (const NpcNumber number : acting.npcs) {
        const routes::LiveNpc npc{acting.cast, number};
        if (name == "none") {
            npc.end_emote();
        } else {
            npc.emote(name);
        }
    }
    if (acting.cause == Occasion::Cause::waypoint) {
        return {};
    }
    return {.report = Reply::ok(name == "none"
                                    ? report_of_ending(acting)
                                    : what_they_do(acting.scene, acting.npcs, "play", mark(name)))};
}

} // namespace

std::vector<ActionKind> voice_actions() {
    const ActionKind::Parameter who = who_parameter();
    const ActionKind::Parameter text{{Takes::rest, "<text>"}};
    return {
        {.name = "say",
         .typed = {{who, text},
                   "Make an NPC speak the rest of the line, if it has a name",
                   "say guard Who goes there?"},
         .option = {{{Takes::text, "<text>"}, "Speak one word or one quoted text"}},
         .needs = Needs::body,
         .run = speak<Manner::say>},
        {.name = "me",
         .typed = {{who, text}, "Tell what an NPC does, after its name", "me guard yawns"},
         .needs = Needs::body,
         .run = speak<Manner::me>},
        {.name = "shout",
         .typed = {{who, text}, "Speak so that it carries three times as far", "shout guard Halt!"},
         .needs = Needs::body,
         .run = speak<Manner::shout>},
        {.name = "whisper",
         .typed = {{who, {{Takes::player, "<player>"}}, text},
                   "Speak to one player alone",
                   "whisper guard me Meet me at dusk."},
         .needs = Needs::body,
         .run = speak<Manner::whisper>},
        {.name = "narrate",
         .typed = {{text}, "Tell the whole map, with no speaker", "narrate Night falls."},
         .run = narrate},
        {.name = "emote",
         .typed = {{who, {{Takes::name, "<name>", {"none"}}}},
                   "Play an emote, or end the one that is held",
                   "emote guard salute"},
         .option = {{{Takes::name, "<name>"}, "Play an emote"}},
         .needs = Needs::body,
         .check =
             [](const routes::World& world, const Words& words) {
                 return words[0] == "none" ? Verdict{} : check_emote(world, words[0]);
             },
         .run = emote},
    };
}

} // namespace troupe::stage
