#include "commands/nouns/routine.hpp"

#include "commands/nouns/scene_text.hpp"
#include "commands/reply/names.hpp"

namespace troupe::commands {
namespace {

using routines::Fallback;
using routines::QuestMove;
using routines::Routine;
using routines::Rule;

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

} // namespace

std::string name_rule(const Rule& rule) {
    return fmt::format("rule {}{}", mark(rule.id),
                       rule.name.empty() ? "" : fmt::format(" (\"{}\")", mark(rule.name)));
}

std::string describe_rule(const Rule& rule) {
    WrittenOptions options = options_of(rule_options(), rule);
    std::erase_if(options, [](const WrittenOption& option) { return option.syntax->name == "id"; });
    return write_for_reply(options);
}

std::string words_of(const Fallback& fallback) {
    const bool via = fallback.kind == Fallback::Kind::base;
    return fmt::format("{}{}{}", fallback_words.at(static_cast<std::size_t>(fallback.kind)),
                       fallback.place.empty() ? ""
                       : via                  ? " via "
                                              : " ",
                       fallback.place);
}

std::string rule_line(NpcNumber npc, const Rule& rule) {
    return fmt::format("rule {} add {}", number(npc),
                       write_for_file(options_of(rule_options(), rule)));
}

std::string move_line(NpcNumber npc, const QuestMove& move) {
    return fmt::format("quest {} move {} {} {}", move.quest, move.step, number(npc),
                       write_for_file(options_of(move_options(), move)));
}

std::string lines_of(Entry<kinds::Routines> entry) {
    const auto& [npc, routine, scene] = entry;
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

std::string habit_lines_of(Entry<kinds::Routines> entry) {
    std::string text;
    for (const Rule& rule : entry.record.rules) {
        if (rule.is_from_a_habit()) {
            // The line alone cannot tell the profile `default` from the NPC's default one.
            text += fmt::format("rule {} add profile {} {}\n",
                                lasting_name(entry.scene.cast, entry.key), rule.profile,
                                write_for_file(options_of(rule_options(), rule)));
        }
    }
    return text;
}

} // namespace troupe::commands
