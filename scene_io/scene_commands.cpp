#include "scene_io/scene_commands.hpp"

#include "base/text.hpp"
#include "commands/references.hpp"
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

/// Runs `action` on the existing file that the call names.
Reply with_scene(const Archive& archive, const Call& call, const auto& action) {
    const auto name = scene_name(call.text(0));
    if (!name) {
        return not_a_name(call.text(0));
    }
    const fs::path path = archive.folder().path_of(*name);
    return file_exists(path) ? action(path) : no_such_scene(archive.folder(), *name);
}

Reply save(Archive& archive, const Call& call) {
    const auto name = scene_name(call.text(0));
    return name ? archive.save(*name) : not_a_name(call.text(0));
}

Reply load(Archive& archive, const Call& call) {
    return with_scene(archive, call,
                      [&](const fs::path& path) { return archive.load(path, call.author()); });
}

Reply merge_in(Archive& archive, const Call& call) {
    return with_scene(archive, call,
                      [&](const fs::path& path) { return archive.merge(path, call.author()); });
}

Reply save_only(Archive& archive, const Call& call) {
    const auto name = scene_name(call.text(0));
    if (!name) {
        return not_a_name(call.text(0));
    }
    std::set<routes::NpcNumber> chosen;
    for (const std::string& word : std::get<Words>(call.argument(1))) {
        const auto found = find_npc_by_word(call, word);
        if (!found.id) {
            return refused_for(found.objection);
        }
        chosen.insert(*found.id);
    }
    auto [part, reply] = excerpt(call.scene, chosen);
    reply.append(archive.save_part(*name, part));
    return std::move(reply);
}

Reply check(Archive& archive, const Call& call) {
    return with_scene(archive, call, [&](const fs::path& path) { return archive.check(path); });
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

Reply automatic(Archive& archive, const Call& call) {
    if (std::holds_alternative<Keyword>(call.argument(0))) {
        return set_automatic(archive, call.stage.map(), std::nullopt);
    }
    return with_scene(archive, call, [&](const fs::path& path) {
        // Better to hear of a bad line now than at the next map start, with nobody watching.
        Reply checked = archive.check(path);
        if (checked.kind != Reply::Kind::error) {
            checked.append(set_automatic(archive, call.stage.map(), text_from(path.stem())));
        }
        return checked;
    });
}

} // namespace

Commands scene_commands(Archive& archive) {
    const auto with_archive = [&archive](Reply (*verb)(Archive&, const Call&)) {
        return [&archive, verb](const Call& call) { return verb(archive, call); };
    };
    const ValueSyntax name{Takes::text, "<name>"};
    return {
        {.syntax = {{"scene", "save", name}},
         .help = "Save the whole stage as a scene",
         .example = "scene save gate",
         .run = with_archive(save)},
        {.syntax = {{"scene", "save", name, "only", ValueSyntax{Takes::words, "<npc>..."}}},
         .help = "Save only those NPCs, with the routes and places that they use",
         .example = "scene save sentry only guard",
         .run = with_archive(save_only)},
        {.syntax = {{"scene", "merge", name}},
         .help = "Add a scene to the stage, replacing whatever has the same key or name",
         .example = "scene merge gate",
         .run = with_archive(merge_in)},
        {.syntax = {{"scene", "load", name}},
         .help = "Replace the whole stage with a scene, and start it",
         .example = "scene load gate",
         .run = with_archive(load)},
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
         .run = with_archive(automatic)},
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
