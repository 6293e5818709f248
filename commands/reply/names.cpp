#include "commands/reply/names.hpp"

namespace troupe::commands {

using stage::Scene;

std::string describe_scene(const Scene& scene) {
    const auto if_any = [](const auto& table, std::string_view noun) {
        return table.empty() ? "" : count(table.size(), noun) + ", ";
    };
    return fmt::format("{}{}{}{} and {}", if_any(scene.town.scripts, "script"),
                       if_any(scene.town.triggers, "trigger"), if_any(scene.town.places, "place"),
                       count(scene.routes.size(), "route"), count(scene.cast.size(), "NPC"));
}

std::string records_in(const stage::Change& change) {
    std::vector<std::string> touched;
    stage::kinds::for_each([&]<class Kind>(Kind) {
        for (const auto& edit : change.of<Kind>()) {
            if (!edit.incidental || edit.after != edit.before) {
                touched.push_back(stage::name_of_record<Kind>(edit.key));
            }
        }
    });
    if (change.timekeeping ||
        (change.clock && (touched.empty() || change.clock->after != change.clock->before))) {
        touched.emplace_back("the clock");
    }
    return list_of(touched);
}

} // namespace troupe::commands
