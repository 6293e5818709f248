#include "commands/nouns/nouns.hpp"

#include "base/text.hpp"
#include "commands/nouns/place.hpp"
#include "commands/references.hpp"
#include "commands/reply/names.hpp"
#include "commands/reply/times.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

using namespace routines;

/// The place in which it stays. One that it only passes on its way home is none.
std::string_view place_of(const Choice& choice) {
    return choice.passes_by() ? std::string_view{} : choice.place();
}

std::string describe_stay(const Scene& scene, const Choice& choice) {
    if (const Place* place = find_in(scene.town.places, place_of(choice))) {
        return mark(place->name.empty() ? choice.place() : place->name);
    }
    const routes::Duty duty = choice.rule != nullptr ? choice.rule->duty : routes::Duty{};
    if (duty.leader && duty.leader != nobody) {
        return "with " + public_name(scene.cast.at(*duty.leader));
    }
    return choice.is_absent() ? "away" : duty.route ? "on patrol" : "around";
}

/// When the daypart of today starts. Until morning, today's night is the one that is running.
GameTime start_today(const Timekeeping& timekeeping, const Daypart& daypart, GameTime now) {
    const bool running =
        &timekeeping.daypart_at(now) == &daypart && time_of_day(now) < daypart.start;
    return midnight_before(now) + daypart.start - (running ? one_day : GameTime{});
}

/// From `from` to the end of the last daypart that starts before `midnight`.
std::vector<Stay> stays_of(const Stage& stage, NpcNumber npc, GameTime from, GameTime midnight) {
    const Town& town = stage.scene().town;
    return forecast(npc, record_in(town.routines, npc), stage.scheduler().facts(),
                    std::max(from, GameTime{}), midnight + town.timekeeping.dayparts.front().start);
}

std::vector<Stay> stays_today(const Stage& stage, NpcNumber npc) {
    const GameTime midnight = midnight_before(stage.scene().story.clock.now());
    return stays_of(stage, npc, midnight - one_day, midnight + one_day);
}

std::span<const Stay> during(std::span<const Stay> stays, GameTime start, GameTime length) {
    return {
        std::prev(std::ranges::upper_bound(stays, std::max(start, GameTime{}), {}, &Stay::from)),
        std::ranges::lower_bound(stays, start + length, {}, &Stay::from)};
}

std::string describe_stays(const Scene& scene, std::span<const Stay> stays) {
    std::string text = describe_stay(scene, stays.front().choice);
    for (const auto& [from, choice] : stays.subspan(1)) {
        text += fmt::format(", from {} {}", minute_of(from), describe_stay(scene, choice));
    }
    return text;
}

Reply without_clock(const Stage& stage, NpcNumber npc) {
    const Scene& scene = stage.scene();
    const Choice choice = stage.scheduler().choice_of(npc).value_or(
        choose(npc, record_in(scene.town.routines, npc), stage.scheduler().facts(), ""));
    return Reply::ok(fmt::format("No clock is running, so for {} it is always: {}",
                                 public_name(scene.cast.at(npc)), describe_stay(scene, choice)));
}

/// `NPC 4`, with its hours unless it is there throughout.
std::string describe_visits(const Scene& scene, NpcNumber npc, std::span<const Stay> stays,
                            std::string_view place) {
    std::string hours;
    bool visits = false;
    for (const Stay& stay : stays) {
        if (place_of(stay.choice) == place) {
            visits = true;
            hours += &stay == &stays.front() ? "" : " from " + minute_of(stay.from);
            hours += &stay == &stays.back() ? "" : " until " + minute_of(std::next(&stay)->from);
        }
    }
    return visits ? describe_npc(scene, npc) + hours : "";
}

Reply calendar_of_day(const Stage& stage, NpcNumber npc) {
    const Scene& scene = stage.scene();
    const GameTime now = scene.story.clock.now();
    if (!scene.town.timekeeping.on) {
        return without_clock(stage, npc);
    }
    Reply reply = Reply::ok(fmt::format("{} of {}", weekday_names.at(weekday_of(now)),
                                        public_name(scene.cast.at(npc))));
    const Timekeeping& timekeeping = scene.town.timekeeping;
    const std::vector<Stay> stays = stays_today(stage, npc);
    for (const Daypart& daypart : timekeeping.dayparts) {
        const auto part =
            during(stays, start_today(timekeeping, daypart, now), timekeeping.length_of(daypart));
        reply.add(fmt::format("  {}: {}", daypart.name, describe_stays(scene, part)));
    }
    return reply;
}

Reply calendar_of_week(const Stage& stage, NpcNumber npc) {
    const Scene& scene = stage.scene();
    const GameTime now = scene.story.clock.now();
    if (!scene.town.timekeeping.on) {
        return without_clock(stage, npc);
    }
    Reply reply = Reply::ok("The week of " + public_name(scene.cast.at(npc)));
    GameTime midnight = now - now % (7 * one_day);
    const std::vector<Stay> stays = stays_of(stage, npc, midnight, midnight + 7 * one_day);
    for (const std::string_view weekday : weekday_names) {
        std::string row;
        for (const Daypart& daypart : scene.town.timekeeping.dayparts) {
            row += fmt::format(
                "{}{} {}", row.empty() ? "" : "; ", daypart.name,
                describe_stays(scene, during(stays, midnight + daypart.start,
                                             scene.town.timekeeping.length_of(daypart))));
        }
        reply.add(fmt::format("  {}: {}", weekday, row));
        midnight += one_day;
    }
    return reply;
}

/// By key, number or name. Hidden NPCs are not even looked at, so no answer can tell of them.
std::optional<NpcNumber> with_calendar(const Call& call, const std::string& word) {
    const auto named = find_npc_by_word(call, word).id;
    if (named && call.scene.cast.at(*named).shows_calendar) {
        return named;
    }
    for (const auto& [number, npc] : call.scene.cast) {
        if (npc.shows_calendar && lower_case(without_colours(npc.name)) == lower_case(word)) {
            return number;
        }
    }
    return std::nullopt;
}

Outcome calendar(const Call& call) {
    const auto npc = with_calendar(call, call.text(0));
    if (!npc) {
        return Reply::error("You know of no calendar by that name");
    }
    const bool week = call.parsed.arguments.back() == Value{Keyword{"week"}};
    return (week ? calendar_of_week : calendar_of_day)(call.stage, *npc);
}

} // namespace

Outcome show_timeline(const Call& call, const Place& /*record*/) {
    const Stage& stage = call.stage;
    const std::string& place = call.text(0);
    constexpr std::size_t most_named = 12;
    // The days of more would not be worked out within a frame.
    constexpr std::size_t most_guests = 500;
    const Scene& scene = stage.scene();
    const GameTime now = scene.story.clock.now();
    if (!scene.town.timekeeping.on) {
        return Reply::warning(fmt::format("There is no timeline until {}", mark("/npc time on")));
    }
    const Timekeeping& timekeeping = scene.town.timekeeping;
    std::map<NpcNumber, std::vector<Stay>> guests;
    const NpcList naming = scene.npcs_naming(place);
    for (const NpcNumber npc : std::span{naming}.first(std::min(naming.size(), most_guests))) {
        guests.emplace(npc, stays_today(stage, npc));
    }
    Reply reply =
        Reply::ok(fmt::format("{} at {}", weekday_names.at(weekday_of(now)), mark(place)));
    for (const Daypart& daypart : scene.town.timekeeping.dayparts) {
        std::string row;
        std::size_t present = 0;
        for (const auto& [npc, stays] : guests) {
            const std::string visits =
                describe_visits(scene, npc,
                                during(stays, start_today(timekeeping, daypart, now),
                                       timekeeping.length_of(daypart)),
                                place);
            if (!visits.empty() && ++present <= most_named) {
                row += (row.empty() ? "" : "; ") + visits;
            }
        }
        reply.add(fmt::format(
            "  {}: {}{}", daypart.name, row.empty() ? "nobody" : row,
            present > most_named ? fmt::format("; and {} more", present - most_named) : ""));
    }
    if (naming.size() > most_guests) {
        reply.add(fmt::format("That counts the first {} of the {} whose routines name it",
                              mark(most_guests), count(naming.size(), "NPC")));
    }
    return reply;
}

Commands calendar_commands() {
    return {
        {.syntax = {{"calendar", ValueSyntax{Takes::text, "<npc>"},
                     optionally({.kind = Takes::keyword, .keywords = {"day", "week"}})}},
         .help = "For any player: show where an NPC will be, if its calendar is on",
         .example = "calendar guard week",
         .run = calendar,
         .permissions = 0,
         .stands_alone = true},
    };
}

} // namespace troupe::commands
