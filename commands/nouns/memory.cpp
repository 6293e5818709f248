#include "commands/nouns/nouns.hpp"
#include "commands/nouns/scene_text.hpp"
#include "commands/nouns/trigger.hpp"
#include "commands/references.hpp"

namespace troupe::commands {

namespace {

using routines::Recollection;

/// A file has it just as it is remembered, whoever is on and whatever the word could mean.
stage::Named<std::string> character_in(const Call& call, std::size_t argument) {
    if (call.in_file()) {
        return {routines::character_written(call.text(argument))};
    }
    return find_character(naming_of(call), call.text(argument));
}

std::string describe_memory(const Recollection& key, const std::string& value) {
    return key.variable.empty()
               ? fmt::format("Trigger {} has fired{}", mark(key.trigger),
                             key.character.empty() ? "" : " for " + mark(key.character))
               : fmt::format("{} = {}", mark(key), mark(value));
}

/// With an empty value, it forgets it.
Outcome with_memory(const Recollection& key, const std::string& value) {
    return storing<kinds::Memories>(
        key, stage::unless_plain(value),
        Reply::ok(value.empty() ? "Forgot the memory " + mark(key) : describe_memory(key, value)));
}

Outcome set_memory(const Call& call) {
    const auto [character, objection] = character_in(call, 0);
    if (call.text(1).find(':') != std::string::npos) {
        return refused_for({fmt::format("{} names a player again", quote(call.text(1))),
                            "Leave out the part up to the colon"});
    }
    return character ? with_memory({*character, call.text(1)}, call.text(2))
                     : refused_for(objection);
}

/// Forgets all that `fits`, and replies with their number.
Outcome forgetting(const auto& memories, const auto& fits, std::string_view noun,
                   const std::string& of_whom = {}) {
    Change change;
    for (const auto& [key, value] : memories) {
        if (fits(key)) {
            change.put<kinds::Memories>(key);
        }
    }
    Reply reply = Reply::ok(fmt::format("Forgot {}{}", count(change.weight(), noun), of_whom));
    return {std::move(reply), std::move(change)};
}

Outcome forget_player(const Call& call) {
    const routines::Memories& memories = call.scene.story.memories;
    if (is_keyword(call.argument(0))) {
        return forgetting(
            memories, [](const Recollection& key) { return !key.character.empty(); }, "thing",
            " about " + count(memories.characters(), "player"));
    }
    const auto [character, objection] = character_in(call, 0);
    if (!character) {
        return refused_for(objection);
    }
    return forgetting(
        memories.of(*character), [](const Recollection&) { return true; }, "thing",
        " about " + mark(*character));
}

/// The arguments are a trigger, and perhaps a player.
Outcome mark_firing(const Call& call, const std::string& value) {
    const auto id = static_cast<routines::TriggerId>(call.whole(0));
    // A story may outlive a trigger that was never saved.
    if (const Verdict objection = check_trigger(call, id)) {
        return call.in_file() ? Reply{} : refused_for(*objection);
    }
    const auto [character, objection] =
        call.parsed.arguments.size() > 1 ? character_in(call, 1) : stage::Named<std::string>{""};
    return character ? with_memory({*character, "", id}, value) : refused_for(objection);
}

Outcome reset_triggers(const Call& call) {
    const auto& arguments = call.parsed.arguments;
    const auto id = static_cast<routines::TriggerId>(arguments.empty() ? 0 : call.whole(0));
    if (!arguments.empty() && (arguments.size() > 1 || call.in_file() || check_trigger(call, id))) {
        return mark_firing(call, "");
    }
    return forgetting(
        call.scene.story.memories,
        [&](const Recollection& key) {
            return key.variable.empty() && (arguments.empty() || key.trigger == id);
        },
        "firing");
}

Outcome show_memories(const Call& call) {
    const auto [character, objection] = character_in(call, 0);
    if (!character) {
        return refused_for(objection);
    }
    const auto listing = [&memories = call.scene.story.memories, whose = *character](Page& page) {
        for (const auto& entry : memories.of(whose)) {
            page.add([&] { return describe_memory(entry.first, entry.second); });
        }
    };
    return first_page(call, listing, "Nothing is remembered of " + mark(*character));
}

Outcome list_characters(const Call& call) {
    const auto listing = [&memories = call.scene.story.memories](Page& page) {
        std::string_view previous;
        for (const auto& entry : memories) {
            const std::string& character = entry.first.character;
            if (std::exchange(previous, character) != character) {
                page.add([&] {
                    return fmt::format("{}: {}", mark(character),
                                       count(memories.of(character).size(), "thing"));
                });
            }
        }
    };
    return first_page(call, listing,
                      sentences("Nobody is remembered",
                                mark("/npc set <player>:<var> <value>") + " begins that"));
}

} // namespace

std::string lines_of(Entry<kinds::Memories> entry) {
    const auto& [character, variable, trigger] = entry.key;
    if (!variable.empty()) {
        return fmt::format("memory {} set {} {}\n", quoted_for_file(character), variable,
                           quoted_for_file(entry.record));
    }
    return fmt::format("on {} {}{}\n", entry.record.empty() ? "reset" : "fired", number(trigger),
                       character.empty() ? "" : ' ' + quoted_for_file(character));
}

Commands memory_commands() {
    const ValueSyntax player{Takes::text, "<player>"};
    return {
        last_in_scenes({.syntax = {{"on", "fired", trigger_argument(), optionally(player)}},
                        .help = "Count a trigger as having fired once, or once for that player",
                        .example = "on fired 1 me",
                        .run = [](const Call& call) { return mark_firing(call, "1"); }}),
        {.syntax = {{"on", "reset"}},
         .help = "Let all triggers that fire once fire again",
         .example = "on reset",
         .run = reset_triggers},
        last_in_scenes({.syntax = {{"on", "reset", trigger_argument(), optionally(player)}},
                        .help = "The same for one trigger, or for one player of it",
                        .example = "on reset 1",
                        .run = reset_triggers}),
        {.syntax = {{"memory", player}},
         .help = "List what NPCs remember of a player",
         .example = "memory me",
         .run = show_memories},
        {.syntax = {{"memory"}},
         .help = "List the players who are remembered",
         .example = "memory",
         .run = list_characters},
        last_in_scenes({.syntax = {{"memory", player, "set", ValueSyntax{Takes::variable, "<var>"},
                                    value_argument()}},
                        .help = "Set a variable of a player's, as set <player>:<var> does",
                        .example = "memory me set debt 5",
                        .run = set_memory}),
        {.syntax = {{"forget", ValueSyntax{Takes::text, "<player>", {"all"}}}},
         .help = "Erase all that NPCs remember of a player, or of everyone",
         .example = "forget me",
         .run = forget_player},
    };
}

} // namespace troupe::commands
