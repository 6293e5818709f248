#include "commands/writing/calendar.hpp"

#include "commands/writing/listings.hpp"
#include "commands/writing/times.hpp"

namespace troupe::commands {
namespace {

using namespace routines;
using routes::NpcNumber;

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

std::vector<Stay> stays_in(const Stage& stage, NpcNumber npc, GameTime midnight,
                           const Daypart& daypart) {
    const Town& town = stage.scene().town;
    const GameTime start = midnight + daypart.start;
    return forecast(npc, record_in(town.routines, npc), stage.scheduler().facts(), start,
                    start + town.timekeeping.length_of(daypart));
}

std::string describe_stays(const Scene& scene, const std::vector<Stay>& stays) {
    std::string text = describe_stay(scene, stays.front().choice);
    for (const auto& [from, choice] : std::span{stays}.subspan(1)) {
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
std::string describe_visits(const Scene& scene, NpcNumber npc, const std::vector<Stay>& stays,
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

} // namespace

std::string public_name(const routes::Npc& npc) {
    return npc.name.empty() ? "a stranger" : mark(npc.name);
}

Reply calendar_of_day(const Stage& stage, NpcNumber npc) {
    const Scene& scene = stage.scene();
    const GameTime now = scene.story.clock.now();
    if (!scene.town.timekeeping.on) {
        return without_clock(stage, npc);
    }
    Reply reply = Reply::ok(fmt::format("{} of {}", weekday_names.at(weekday_of(now)),
                                        public_name(scene.cast.at(npc))));
    for (const Daypart& daypart : scene.town.timekeeping.dayparts) {
        reply.add(fmt::format(
            "  {}: {}", daypart.name,
            describe_stays(scene, stays_in(stage, npc, midnight_before(now), daypart))));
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
    for (const std::string_view weekday : weekday_names) {
        std::string row;
        for (const Daypart& daypart : scene.town.timekeeping.dayparts) {
            row += fmt::format("{}{} {}", row.empty() ? "" : "; ", daypart.name,
                               describe_stays(scene, stays_in(stage, npc, midnight, daypart)));
        }
        reply.add(fmt::format("  {}: {}", weekday, row));
        midnight += one_day;
    }
    return reply;
}

Reply timeline_of(const Stage& stage, const std::string& place) {
    constexpr std::size_t most_named = 12;
    const Scene& scene = stage.scene();
    const GameTime now = scene.story.clock.now();
    if (!scene.town.timekeeping.on) {
        return Reply::warning(fmt::format("There is no timeline until {}", mark("/npc time on")));
    }
    const std::vector<NpcNumber> guests = scene.npcs_naming(place);
    Reply reply =
        Reply::ok(fmt::format("{} at {}", weekday_names.at(weekday_of(now)), mark(place)));
    for (const Daypart& daypart : scene.town.timekeeping.dayparts) {
        std::string row;
        std::size_t present = 0;
        for (const NpcNumber npc : guests) {
            const std::string visits = describe_visits(
                scene, npc, stays_in(stage, npc, midnight_before(now), daypart), place);
            if (!visits.empty() && ++present <= most_named) {
                row += (row.empty() ? "" : "; ") + visits;
            }
        }
        reply.add(fmt::format(
            "  {}: {}{}", daypart.name, row.empty() ? "nobody" : row,
            present > most_named ? fmt::format("; and {} more", present - most_named) : ""));
    }
    return reply;
}

} // namespace troupe::commands
