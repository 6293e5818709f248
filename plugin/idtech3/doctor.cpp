#include "plugin/idtech3/doctor.hpp"

#include "plugin/idtech3/abi/word_size.hpp"
#include "plugin/idtech3/engine/text.hpp"
#include "plugin/idtech3/harmful_settings.hpp"
#include "plugin/idtech3/platform/system.hpp"
#include "plugin/idtech3/players/wording.hpp"

namespace troupe::idtech3 {
namespace {

std::string marked_cvar(const Engine& engine, const char* name) {
    const std::string value = without_colours(from_engine(engine.cvar(name)));
    return mark(value.empty() ? "no name" : value);
}

/// What the self-check found.
std::vector<Loss> losses_of_bodies(const Server& server) {
    if (!why_no_bodies(server).empty()) {
        return {};
    }
    std::vector<Loss> losses = server.avatars->losses();
    if (server.entity_fault) {
        losses.insert(losses.begin(), {"NPC entities as bodies", *server.entity_fault});
    }
    return losses;
}

std::vector<Loss> all_losses(const Server& server) {
    std::vector<Loss> losses = losses_of_bodies(server);
    if (const std::string cause = server.mesh_source.failure(); !cause.empty()) {
        losses.push_back({"Finding paths",
                          {"This map has no mesh: " + cause,
                           "Set waypoints that NPCs can reach in straight lines"}});
    }
    if (!Markers::has_room(server.engine)) {
        losses.push_back({"Markers",
                          {"The game's list of models is nearly full",
                           "Use fewer kinds of NPC, and start the map again"}});
    }
    if (const auto fault = server.sounds->fault()) {
        losses.push_back({"Further sounds", *fault});
    }
    if (const auto fault = server.targets->fault()) {
        losses.push_back({"Firing the map's entities", *fault});
    }
    if (const auto fault = server.possessions ? server.possessions->fault() : std::nullopt) {
        losses.push_back({"Possessing NPCs", *fault});
    }
    return losses;
}

std::string line_of(const Loss& loss) {
    return "Off: " + mark(loss.ability) + ". " + loss.fault.text();
}

} // namespace

std::string why_off(const Fault& refusal) {
    return "Troupe is off, and the game runs as without it. " + refusal.text();
}

std::string why_no_bodies(const Server& server) {
    if (!server.avatars) {
        return server.entity_fault
                   ? server.entity_fault->text() +
                         ". With troupe_bodies auto, player slots are used from the next map on"
                   : "The map is still starting";
    }
    const auto hindrance = server.avatars->hindrance();
    if (!hindrance) {
        return "";
    }
    return (server.entity_fault ? server.entity_fault->cause + ", so they need player slots. "
                                : "") +
           hindrance->text();
}

std::vector<std::string> describe_server(const Server& server) {
    return {"Troupe " + mark(troupe_entry_v1()->version) + " on " + mark(system_name()) + ", " +
                mark(std::to_string(word_bits) + "-bit"),
            "Engine: " + marked_cvar(server.engine, "version"),
            "Mod: " + mark(server.mod != nullptr ? server.mod->name : "") +
                ", which calls itself " + marked_cvar(server.engine, "gamename"),
            "Its module: " + mark(server.game->module().place())};
}

std::vector<std::string> news_of_self_check(const Server& server) {
    if (const std::string why = why_no_bodies(server); !why.empty()) {
        return {"NPCs can have no bodies here. " + why};
    }
    std::vector<std::string> lines;
    for (const Loss& loss : losses_of_bodies(server)) {
        lines.push_back(without_colours(line_of(loss)));
    }
    if (server.entity_fault) {
        lines.emplace_back("NPCs take player slots instead");
    }
    return lines;
}

Report examine(const Server& server, const std::string& rank) {
    Report report{describe_server(server)};
    const std::string why = why_no_bodies(server);
    report.lines.push_back(
        why.empty()
            ? "Bodies: " + mark(server.avatars->takes_slots() ? "player slots" : "NPC entities") +
                  ", at most " + mark(std::to_string(server.avatars->most_bodies()))
            : "Bodies: " + mark("none") + ". " + why);
    const std::size_t facts = report.lines.size() - (why.empty() ? 0 : 1);
    for (const Loss& loss : all_losses(server)) {
        report.lines.push_back(line_of(loss));
    }
    for (const Fault& setting : harmful_settings(server, rank)) {
        report.lines.push_back("Warning: " + setting.text());
    }
    const std::size_t faults = report.lines.size() - facts;
    report.is_clean = faults == 0;
    report.verdict =
        report.is_clean ? "All is well" : "Things to look at: " + mark(std::to_string(faults));
    return report;
}

} // namespace troupe::idtech3
