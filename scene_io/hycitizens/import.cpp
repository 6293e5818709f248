#include "scene_io/hycitizens/import.hpp"

#include "commands/references.hpp"
#include "commands/reply/names.hpp"
#include "scene_io/hycitizens/parts.hpp"
#include "stage/scene/flaws.hpp"

namespace troupe::scene_io {
namespace {

using namespace commands;
using namespace hycitizens;

std::string read_import(const fs::path& folder, const std::string& name, Guess& guess) {
    const fs::path file = path_from(name);
    if (name.find_first_of("/\\") != std::string::npos || name.starts_with('.') ||
        file.has_root_name()) {
        throw ImportError{"", fmt::format("Give the name of a file in {}, without a folder",
                                          mark(text_from(folder)))};
    }
    const fs::path json = folder / with_suffix(file, ".json");
    const fs::path path = !file_exists(folder / file) && file_exists(json) ? json : folder / file;
    try {
        return read_text(path, largest_scene, &guess);
    } catch (const FileError& error) {
        throw ImportError{"",
                          fmt::format("Cannot read {}: {}", mark(text_from(path)), error.what())};
    }
}

void import_block(Import& import, const Node& schedule, const Call& call) {
    if (call.parsed.arguments.size() < 2) {
        throw ImportError{"",
                          sentences("It is one NPC's schedule",
                                    "Say whose: " + mark_command("import {} <npc>", call.text(0)))};
    }
    const auto npc = find_npc(call, call.argument(1));
    if (!npc.id) {
        throw ImportError{"", sentences(npc.objection.fault, npc.objection.advice)};
    }
    import.npcs.insert(*npc.id);
    import_schedule(import, *npc.id, "npc " + import.workshop.key_of(*npc.id), schedule);
}

void import_root(Import& import, const Node& root, const Call& call) {
    for (const auto& entry : call.scene.town.routines) {
        entry.second.for_each_place(
            [&](const std::string& key) { import.guests[key].insert(entry.first); });
    }
    if (const Node block = root["scheduleConfig"]; block.exists()) {
        import_block(import, block, call);
    } else if (root["citizens"].exists() || (!is_schedule(root) && root["paths"].exists())) {
        if (call.parsed.arguments.size() > 1) {
            throw ImportError{"", sentences("It has citizens of its own", "Leave out the NPC")};
        }
        import.is_data_file = true;
        import_paths(import, root["paths"]);
        import_citizens(import, root["citizens"]);
    } else if (is_schedule(root)) {
        import_block(import, root, call);
    } else {
        throw ImportError{"",
                          fmt::format("It has neither {} nor {}, so it is no file of HyCitizens",
                                      mark("scheduleConfig"), mark("citizens"))};
    }
}

Reply report_on(const Import& import, const Document& document, const Call& call) {
    const Workshop& workshop = import.workshop;
    Reply reply = Reply::ok(
        fmt::format("Imported {}: {}, {}, {} and {}", mark(call.text(0)),
                    count(import.npcs.size(), "NPC"), count(import.places.size(), "place"),
                    count(import.paths.size(), "route"), count(import.rules, "rule")));
    if (!import.npcs.empty()) {
        reply.add("For " +
                  describe_npcs(workshop.scene(), {import.npcs.begin(), import.npcs.end()}));
    }
    if (!import.places.empty()) {
        reply.add("The places are " + list_of({import.places.begin(), import.places.end()}));
    }
    reply.append(import.reconciler.report());
    reply.append(workshop.losses());
    if (workshop.world_count() > 1) {
        reply.append(Reply::warning(
            fmt::format("It names {}, each by its {}, and all are now on this one map",
                        count(workshop.world_count(), "world"), mark("worldUUID"))));
    }
    constexpr std::size_t names_a_line = 10;
    const std::set<std::string> unread = document.unread();
    for (auto next = unread.begin(); next != unread.end();) {
        const auto first = next;
        std::ranges::advance(next, names_a_line, unread.end());
        reply.append(Reply::warning("Not carried over: " + list_of({first, next})));
    }
    return reply;
}

Reply paged(Reply reply, const Call& call) {
    const auto lines = std::make_shared<const std::vector<std::string>>(std::move(reply.lines));
    Reply first = first_page(call, [lines](Page& page) {
        for (const std::string& line : *lines) {
            page.add([&] { return line; });
        }
    });
    first.kind = reply.kind;
    return first;
}

/// Does `work` with the file of the memory. An import goes on without it.
Reply remembering(const fs::path& file, std::string_view verb, const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const FileError& error) {
        return Reply::warning(sentences(
            fmt::format("Cannot {} {}: {}", verb, mark(text_from(file)), error.what()),
            "Without it, what differs between the stage and a file stays as it is on the stage"));
    }
}

} // namespace

Outcome import_file(const fs::path& folder, const CommandTable& table, const Call& call) {
    try {
        Guess guess;
        Document document{read_import(folder, call.text(0), guess)};
        Workshop workshop{table, call.stage};
        const fs::path memory_file =
            folder / "remembered" / path_from("on-" + key_from(call.stage.map(), "map") + ".json");
        Memory memory;
        Reply troubles =
            remembering(memory_file, "read", [&] { memory = Memory::read(memory_file); });
        Import import{workshop, memory};
        import_root(import, document.root(), call);
        if (const auto flaws = flaws_of(workshop.scene(), call.limits); !flaws.empty()) {
            throw ImportError{"", flaws.front().fault};
        }
        troubles.append(remembering(memory_file, "write", [&] { memory.write(memory_file); }));
        Change change = difference(call.scene, workshop.scene());
        Reply reply = warning_of(guess, call.text(0));
        reply.append(report_on(import, document, call));
        reply.append(std::move(troubles));
        if (change.empty()) {
            reply.add(import.reconciler.kept_anything() ? "Nothing on the stage has changed"
                                                        : "The stage had all of that already");
        }
        return {paged(std::move(reply), call), std::move(change)};
    } catch (const ImportError& error) {
        return Reply{Reply::Kind::error,
                     {fmt::format("{}: {}", quote(call.text(0)), error.what()),
                      "Nothing was imported, and the stage is as it was"}};
    }
}

} // namespace troupe::scene_io
