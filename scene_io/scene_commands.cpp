#include "scene_io/scene_commands.hpp"

#include "base/text.hpp"
#include "commands/positions.hpp"
#include "commands/references.hpp"
#include "commands/reply/names.hpp"
#include "scene_io/hycitizens/import.hpp"
#include "scene_io/scene_reader.hpp"
#include "stage/scene/parting.hpp"

namespace troupe::scene_io {
namespace {

using namespace commands;

Reply not_a_name(std::string_view typed) {
    return refused_for({fmt::format("{} cannot be a scene's name", quote(typed)),
                        fmt::format("Use 1 to {} letters, digits, - or _", longest_scene_name)});
}

Reply no_such_scene(const SceneFolder& folder, const std::string& name) {
    std::vector<std::string> names;
    for (const fs::path& path : folder.files()) {
        names.push_back(text_from(path.stem()));
    }
    const std::vector<std::string_view> candidates{names.begin(), names.end()};
    return refused_for({fmt::format("There is no scene {}", quote(name)),
                        sentences(fmt::format("{} shows them all", mark("/npc scene list")),
                                  probably_meant(name, candidates))});
}

/// Runs `action` with the name that the call gives, whether or not there is such a scene.
Reply with_name(const Call& call, const auto& action) {
    const auto name = scene_name(call.text(0));
    return name ? action(*name) : not_a_name(call.text(0));
}

/// Runs `action` on the existing file that the call names.
Reply with_scene(const Archive& archive, const Call& call, const auto& action) {
    if (const auto file = archive.folder().find(call.text(0))) {
        return action(*file);
    }
    return with_name(
        call, [&](const std::string& name) { return no_such_scene(archive.folder(), name); });
}

Reply save(Archive& archive, const Call& /*call*/, const std::string& name) {
    return archive.save(name);
}

Reply load(Archive& archive, const Call& call) {
    return with_scene(archive, call,
                      [&](const SceneFile& file) { return archive.load(file, call.author()); });
}

Reply merge_in(Archive& archive, const Call& call) {
    std::optional<Placement> first_mark;
    if (call.parsed.arguments.size() > 1) {
        const auto [where, objection] = find_position(call, call.argument(1));
        if (!where) {
            return refused_for({objection.fault, call.caller.placement ? objection.advice : ""});
        }
        first_mark = {where->position, call.caller.placement->yaw};
    }
    return with_scene(archive, call, [&](const SceneFile& file) {
        return archive.merge(file, call.author(), first_mark);
    });
}

Reply save_only(Archive& archive, const Call& call, const std::string& name) {
    std::set<routes::NpcNumber> chosen;
    for (const std::string& word : std::get<Words>(call.argument(1))) {
        const auto found = find_npcs(call, who_in(word));
        if (!found.id) {
            return refused_for(found.objection);
        }
        chosen.insert(found.id->begin(), found.id->end());
    }
    auto [part, reply] = excerpt(call.scene, chosen);
    reply.append(archive.save_part(name, part));
    return std::move(reply);
}

Reply check(Archive& archive, const Call& call) {
    return with_scene(archive, call, [&](const SceneFile& file) {
        auto [scene, reply] = archive.read(file);
        reply.add(
            scene ? fmt::format("Scene {} would load: {}", mark(file.name), describe_scene(*scene))
                  : "The scene would not load");
        return std::move(reply);
    });
}

Reply list_versions(Archive& archive, const Call& /*call*/, const std::string& name) {
    Reply reply;
    for (const SceneFile& file : archive.folder().named_versions(name)) {
        reply.add(fmt::format("{}: {}", mark(file.name), describe(*file.version)));
    }
    reply.add(reply.lines.empty() ? fmt::format("No versions of {} are kept", mark(name))
                                  : fmt::format("Bring one back with {}, and then {}",
                                                mark("/npc scene load <version>"),
                                                mark_command("scene save {}", name)));
    return reply;
}

Reply list_stories(Archive& archive, const Call& call, const std::string& name) {
    Reply reply;
    for (const Version& version : archive.folder().story_of(call.stage.map(), name).list()) {
        reply.add(fmt::format("Story {}: {}", mark(version.serial), describe(version)));
    }
    reply.add(
        reply.lines.empty()
            ? fmt::format("No stories of {} are kept for this map", mark(name))
            : fmt::format("Bring one back with {}", mark_command("scene resume {} <story>", name)));
    return reply;
}

Reply resume(Archive& archive, const Call& call) {
    return with_scene(archive, call, [&](const SceneFile& file) {
        const auto stories = archive.folder().story_of(call.stage.map(), file.title).list();
        if (call.parsed.arguments.size() == 1) {
            return archive.resume(file,
                                  stories.empty() ? std::nullopt : std::optional{stories.front()},
                                  call.author());
        }
        const auto story =
            std::ranges::find(stories, static_cast<std::uint64_t>(call.whole(1)), &Version::serial);
        if (story == stories.end()) {
            return refused_for({fmt::format("Scene {} has no story {} on this map",
                                            mark(file.title), mark(call.whole(1))),
                                mark_command("scene stories {}", file.title) + " lists them"});
        }
        return archive.resume(file, *story, call.author());
    });
}

std::string describe_file(const fs::path& path, const std::string& automatic) {
    const std::string name = text_from(path.stem());
    try {
        const std::string map = map_of_scene(path);
        return fmt::format(
            "{}: {}{}{}", mark(name), map.empty() ? "any map" : "map " + mark(map),
            is_recovery(name) ? ", unsaved work from " + mark(time_written(path)) : "",
            lower_case(name) == lower_case(automatic) ? ", loads automatically here" : "");
    } catch (const FileError& error) {
        return fmt::format("{}: cannot be read: {}", mark(name), error.what());
    }
}

void add_earlier_recoveries(Page& page, const SceneFolder& folder, const std::string& name) {
    for (const SceneFile& file :
         is_recovery(name) ? folder.named_versions(name) : std::vector<SceneFile>{}) {
        // The newest is the scene itself.
        if (file.name != name + "--1") {
            page.add([&] {
                return fmt::format("{}: unsaved work {}", mark(file.name), describe(*file.version));
            });
        }
    }
}

Reply list(Archive& archive, const Call& call) {
    Reply reply;
    std::string automatic;
    try {
        automatic = archive.folder().automatic_scene(call.stage.map()).value_or("");
    } catch (const FileError& error) {
        reply = Reply::warning(mark(error.what()));
    }
    const auto listing = [&archive, automatic](Page& page) {
        for (const fs::path& path : archive.folder().files()) {
            page.add([&] { return describe_file(path, automatic); });
            add_earlier_recoveries(page, archive.folder(), text_from(path.stem()));
        }
    };
    reply.append(first_page(
        call, listing,
        sentences("There are no scenes", mark("/npc scene save <name>") + " saves the stage")));
    return reply;
}

Reply set_automatic(const Archive& archive, const std::string& map,
                    const std::optional<std::string>& name) {
    try {
        archive.folder().set_automatic_scene(map, name);
    } catch (const FileError& error) {
        return Reply::error(fmt::format("Cannot store the automatic scene: {}", error.what()));
    }
    return Reply::ok(fmt::format("{} loads when the map {} starts",
                                 name ? "Scene " + mark(*name) : "No scene", mark(map)));
}

Reply choose_automatic(Archive& archive, const Call& call) {
    if (std::holds_alternative<Keyword>(call.argument(0))) {
        return set_automatic(archive, call.stage.map(), std::nullopt);
    }
    return with_scene(archive, call, [&](const SceneFile& file) {
        if (file.version) {
            return refused_for({fmt::format("{} is a kept version, whose name will pass to another",
                                            mark(file.name)),
                                "Load it, and save it under a name of its own"});
        }
        // Better to hear of a bad line now than at the next map start, with nobody watching.
        auto [scene, reply] = archive.read(file);
        reply.append(scene ? set_automatic(archive, call.stage.map(), file.name)
                           : Reply::error("The scene does not load, so it was not made automatic"));
        return std::move(reply);
    });
}

} // namespace

Commands scene_commands(Archive& archive) {
    const auto with_archive = [&archive](Reply (*verb)(Archive&, const Call&)) {
        return [&archive, verb](const Call& call) { return verb(archive, call); };
    };
    const auto with_archive_and_name = [&archive](Reply (*verb)(Archive&, const Call&,
                                                                const std::string&)) {
        return [&archive, verb](const Call& call) {
            return with_name(call,
                             [&](const std::string& name) { return verb(archive, call, name); });
        };
    };
    const ValueSyntax name{Takes::text, "<name>"};
    return {
        {.syntax = {{"scene", "save", name}},
         .help = "Save the whole stage as a scene",
         .example = "scene save gate",
         .run = with_archive_and_name(save)},
        {.syntax = {{"scene", "save", name, "only", ValueSyntax{Takes::words, "<who>..."}}},
         .help = "Save only those NPCs, with the routes and places that they use",
         .example = "scene save sentry only guard",
         .run = with_archive_and_name(save_only)},
        {.syntax = {{"scene", "merge", name,
                     optionally({.kind = Takes::keyword, .keywords = {"here", "there"}})}},
         .help = "Add a scene to the stage, replacing whatever has the same key or name. With here "
                 "or there, its first NPC stands there and faces as you do",
         .example = "scene merge gate",
         .run = with_archive(merge_in)},
        {.syntax = {{"scene", "load", name}},
         .help = "Replace the whole stage with a scene, and start it",
         .example = "scene load gate",
         .run = with_archive(load)},
        {.syntax = {{"scene", "clear"}},
         .help = "Empty the whole stage, to begin a new scene. No saved scene is changed",
         .example = "scene clear",
         .run = [&archive](const Call& call) { return archive.clear(call.author()); }},
        {.syntax = {{"scene", "check", name}},
         .help = "Report what loading would, and change nothing",
         .example = "scene check gate",
         .run = with_archive(check)},
        {.syntax = {{"scene", "list"}},
         .help = "List the scenes, with their maps",
         .example = "scene list",
         .run = with_archive(list)},
        {.syntax = {{"scene", "auto", ValueSyntax{Takes::text, "<name>", {"none"}}}},
         .help = "Load a scene whenever this map starts, and carry its story on",
         .example = "scene auto gate",
         .run = with_archive(choose_automatic)},
        {.syntax = {{"scene", "versions", name}},
         .help = "List the kept versions of a scene, under names that you can load",
         .example = "scene versions gate",
         .run = with_archive_and_name(list_versions)},
        {.syntax = {{"scene", "stories", name}},
         .help = "List the stories that are kept for a scene on this map",
         .example = "scene stories gate",
         .run = with_archive_and_name(list_stories)},
        {.syntax = {{"scene", "resume", name,
                     optionally({.kind = Takes::whole, .label = "<story>", .least = 1})}},
         .help = "Load a scene with that one of its kept stories, or with the newest",
         .example = "scene resume gate",
         .run = with_archive(resume)},
        {.syntax = {{"import", ValueSyntax{Takes::text, "<file>"}, optionally(npc_argument())}},
         .help = "Read a HyCitizens schedule or data.json from the folder import",
         .example = "import schedule.json guard",
         .run =
             [&archive](const Call& call) {
                 return import_file(archive.folder().import_folder(), archive.table(), call);
             }},
    };
}

} // namespace troupe::scene_io
