#include "commands/writing/town_text.hpp"

#include "commands/verbs/npc_options.hpp"
#include "commands/verbs/town_options.hpp"
#include "commands/writing/times.hpp"

namespace troupe::commands {
namespace {

using namespace routines;
using routes::NpcNumber;
using routes::number;

std::string group(const std::string& lines) {
    return lines.empty() ? "" : '\n' + lines;
}

std::string write_timekeeping(const Timekeeping& timekeeping) {
    const Timekeeping usual;
    std::string text;
    if (timekeeping.dayparts != usual.dayparts) {
        text += fmt::format("time dayparts {}\n", dayparts_words(timekeeping.dayparts));
    }
    if (timekeeping.speed != usual.speed) {
        text += fmt::format("time speed {}\n", timekeeping.speed);
    }
    return text + (timekeeping.on ? "" : "time off\n");
}

std::string write_places(const Table<std::string, Place>& places) {
    std::string text;
    for (const auto& [key, place] : places) {
        text += place_line(key, place) + '\n';
        for (const Spot& spot : place.spots) {
            text += fmt::format("place {} spot {} {}\n", key, spot.key,
                                write_for_file(options_of(spot_options(), spot)));
        }
    }
    return text;
}

/// Whether reading the rules would make the same profiles in the same order.
bool rules_tell_profiles(const Routine& routine) {
    std::vector<std::string> mentioned;
    for (const Rule& rule : routine.rules) {
        if (std::ranges::count(mentioned, rule.profile) == 0) {
            mentioned.push_back(rule.profile);
        }
    }
    return mentioned == routine.profiles;
}

std::string write_routine(NpcNumber npc, const Routine& routine) {
    std::string text;
    if (!rules_tell_profiles(routine)) {
        for (const std::string& profile : routine.profiles) {
            text += fmt::format("profile {} add {}\n", number(npc), profile);
        }
    }
    for (const Rule& rule : routine.rules) {
        text += rule_line(npc, rule) + '\n';
    }
    if (routine.default_profile != Routine{}.default_profile) {
        text += fmt::format("profile {} default {}\n", number(npc), routine.default_profile);
    }
    for (const auto& [profile, fallback] : routine.fallbacks) {
        text += fmt::format("fallback {} {}{}\n", number(npc), words_of(fallback),
                            profile == routine.default_profile ? "" : " profile " + profile);
    }
    for (const QuestMove& move : routine.moves) {
        text += move_line(npc, move) + '\n';
    }
    return text;
}

std::string write_conversation(NpcNumber npc, const Conversation& conversation) {
    std::string text;
    for (const Exchange& exchange : conversation.cases) {
        text += fmt::format("interact {} add {}\n", number(npc), words_of(exchange));
    }
    for (const Exchange& entry : conversation.menu) {
        text += fmt::format("menu {} add {}\n", number(npc), words_of(entry));
    }
    if (!conversation.otherwise.empty()) {
        text += fmt::format("interact {} default {}\n", number(npc),
                            words_of(Exchange{.actions = conversation.otherwise}));
    }
    return text;
}

std::string write_people(const Table<NpcNumber, Person>& people) {
    std::string text;
    for (const auto& [npc, person] : people) {
        if (const std::string words = person_words(person); !words.empty()) {
            text += fmt::format("edit {} {}\n", number(npc), words);
        }
        for (const auto& [name, value] : person.stats) {
            text += fmt::format("edit {} stat {} {}\n", number(npc), name, value);
        }
    }
    return text;
}

/// By key where it can, since a story may outlive the numbers of a scene that is edited.
std::string lasting_name(const Scene& scene, NpcNumber npc) {
    const std::string& key = scene.cast.at(npc).key;
    return key.empty() ? std::to_string(number(npc)) : key;
}

std::string write_households(const Scene& scene) {
    std::string text;
    for (const auto& [npc, household] : scene.story.households) {
        const std::string words =
            (scene.town.places.contains(household.home) ? " home " + household.home : "") +
            (scene.town.places.contains(household.job) ? " job " + household.job : "");
        text += words.empty() ? "" : fmt::format("life {}{}\n", lasting_name(scene, npc), words);
    }
    return text;
}

std::string write_quest(const std::string& id, const Quest& quest) {
    std::string text = quest.step.empty() ? fmt::format("quest {} start\n", id)
                                          : fmt::format("quest {} step {}\n", id, quest.step);
    if (quest.state != Quest::State::active) {
        text += fmt::format("quest {} {}\n", id,
                            quest.state == Quest::State::failed ? "fail" : "complete");
    }
    return text;
}

} // namespace

std::string words_of(const Fallback& fallback) {
    const bool via = fallback.kind == Fallback::Kind::base;
    return fmt::format("{}{}{}", fallback_words.at(static_cast<std::size_t>(fallback.kind)),
                       fallback.place.empty() ? ""
                       : via                  ? " via "
                                              : " ",
                       fallback.place);
}

std::string words_of(const Exchange& exchange) {
    std::string text = exchange.label.empty() ? "" : ' ' + quoted_for_file(exchange.label);
    if (!exchange.condition.empty()) {
        text += " if " + quoted_for_file(exchange.condition.text());
    }
    for (const auto& [kind, words] : exchange.actions) {
        text.append(" ").append(action_words.at(static_cast<std::size_t>(kind)));
        for (const std::string& word : words) {
            const bool free_text =
                kind == Action::Kind::say || (kind == Action::Kind::set && &word == &words.back());
            text += ' ' + (free_text ? quoted_for_file(word) : word);
        }
    }
    return text.erase(0, 1);
}

std::string place_line(std::string_view key, const Place& place) {
    std::string line =
        fmt::format("place {} {}", key, write_for_file(options_of(place_options(), place)));
    for (const std::string& tag : place.tags) {
        line += " tag " + tag;
    }
    return line;
}

std::string rule_line(NpcNumber npc, const Rule& rule) {
    return fmt::format("rule {} add {}", number(npc),
                       write_for_file(options_of(rule_options(), rule)));
}

std::string move_line(NpcNumber npc, const QuestMove& move) {
    return fmt::format("quest {} move {} {} {}", move.quest, move.step, number(npc),
                       write_for_file(options_of(move_options(), move)));
}

std::string write_town(const Town& town) {
    std::string text = group(write_timekeeping(town.timekeeping)) +
                       group(write_places(town.places)) + group(write_people(town.people));
    for (const auto& [npc, routine] : town.routines) {
        text += group(write_routine(npc, routine));
    }
    for (const auto& [npc, conversation] : town.conversations) {
        text += group(write_conversation(npc, conversation));
    }
    return text;
}

std::string write_story(const Scene& scene) {
    const Story& story = scene.story;
    const GameTime now = story.clock.now();
    std::string text;
    if (story.clock.set_to || (scene.has_daily_life() && now != opening_time)) {
        text +=
            fmt::format("time day {}\ntime set {}\n", day_of(now), hour_words(time_of_day(now)));
    }
    for (const auto& [name, value] : story.variables) {
        text += fmt::format("set {} {}\n", name, quoted_for_file(value));
    }
    for (const auto& [id, quest] : story.quests) {
        text += write_quest(id, quest);
    }
    for (const auto& [npc, mode] : story.modes) {
        text += fmt::format("routine {} {}\n", lasting_name(scene, npc), quoted_for_file(mode));
    }
    return group(text + write_households(scene));
}

std::string write_habit_rules(const Scene& scene) {
    std::string text;
    for (const auto& [npc, routine] : scene.town.routines) {
        for (const Rule& rule : routine.rules) {
            if (rule.is_from_a_habit()) {
                // The line alone cannot tell the profile `default` from the NPC's default one.
                text += fmt::format("rule {} add profile {} {}\n", lasting_name(scene, npc),
                                    rule.profile, write_for_file(options_of(rule_options(), rule)));
            }
        }
    }
    return group(text);
}

} // namespace troupe::commands
