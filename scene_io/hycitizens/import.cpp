#include "scene_io/hycitizens/import.hpp"

#include "commands/references.hpp"
#include "commands/reply/names.hpp"
#include "scene_io/hycitizens/schedule.hpp"
#include "stage/scene/flaws.hpp"

namespace troupe::scene_io {
namespace {

using namespace commands;
using namespace hycitizens;

std::string read_import(const fs::path& folder, const std::string& name) {
    const fs::path file = path_from(name);
    if (name.find_first_of("/\\") != std::string::npos || name.starts_with('.') ||
        file.has_root_name()) {
        throw ImportError{"", fmt::format("Give the name of a file in {}, without a folder",
                                          mark(text_from(folder)))};
    }
    const fs::path json = folder / with_suffix(file, ".json");
    const fs::path path = !file_exists(folder / file) && file_exists(json) ? json : folder / file;
    try {
        return read_text(path, largest_scene);
    } catch (const FileError& error) {
        throw ImportError{"",
                          fmt::format("Cannot read {}: {}", mark(text_from(path)), error.what())};
    }
}

void import_block(Import& import, const Node& schedule, const Call& call) {
    if (call.parsed.arguments.size() < 2) {
        throw ImportError{
            "", sentences("It is one NPC's schedule",
                          "Say whose: " + mark(fmt::format("/npc import {} <npc>", call.text(0))))};
    }
    const auto npc = find_npc(call, call.argument(1));
    if (!npc.id) {
        throw ImportError{"", sentences(npc.objection.fault, npc.objection.advice)};
    }
    import.npcs.insert(*npc.id);
    import_schedule(import, *npc.id, schedule);
}

void import_root(Import& import, const Node& root, const Call& call) {
    if (const Node block = root["scheduleConfig"]; block.exists()) {
        import_block(import, block, call);
    } else if (root["citizens"].exists()) {
        if (call.parsed.arguments.size() > 1) {
            throw ImportError{"", sentences("It has citizens of its own", "Leave out the NPC")};
        }
        import.is_data_file = true;
        import_citizens(import, root);
    } else if (root["entries"].exists()) {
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
    reply.append(workshop.losses());
    if (workshop.world_count() > 1) {
        reply.append(Reply::warning(
            fmt::format("It names {}, each by its {}, and all are now on this one map",
                        count(workshop.world_count(), "world"), mark("worldUUID"))));
    }
    if (const auto unread = document.unread(); !unread.empty()) {
        reply.append(
            Reply::warning("Not carried over: " + list_of({unread.begin(), unread.end()})));
    }
    return reply;
}

} // namespace

Outcome import_file(const fs::path& folder, const CommandTable& table, const Call& call) {
    try {
        Document document{read_import(folder, call.text(0))};
        Workshop workshop{table, call.stage};
        Import import{workshop};
        import_root(import, document.root(), call);
        if (const auto flaws = flaws_of(workshop.scene(), call.limits); !flaws.empty()) {
            throw ImportError{"", flaws.front().fault};
        }
        Outcome outcome{report_on(import, document, call),
                        difference(call.scene, workshop.scene())};
        if (outcome.change.empty()) {
            outcome.reply.add("The stage had all of that already");
        }
        return outcome;
    } catch (const ImportError& error) {
        return Reply{Reply::Kind::error,
                     {fmt::format("{}: {}", quote(call.text(0)), error.what()),
                      "Nothing was imported, and the stage is as it was"}};
    }
}

} // namespace troupe::scene_io
