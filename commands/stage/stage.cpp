#include "commands/stage/stage.hpp"

#include "commands/grammar/text.hpp"

namespace troupe::commands {

Stage::Stage(const World& world, routes::Emotes emotes)
    : world_{world}, director_{scene_.routes, scene_.cast, std::move(emotes)} {
    director_.theatre().speech_range = settings_.speech_range;
}

void Stage::apply(Change change) {
    if (change.empty()) {
        return;
    }
    write(change, scene_);
    ++revision_;
    follow(change);
}

void Stage::follow(const Change& change) {
    // Bodies go before others come, so the host never needs more than either scene does.
    for (const NpcEdit& edit : change.npcs) {
        if (edit.before && (!edit.after || change.fresh_start)) {
            director_.remove(edit.number);
        }
    }
    for (const NpcEdit& edit : change.npcs) {
        if (edit.after && (!edit.before || change.fresh_start)) {
            director_.add(edit.number);
        } else if (edit.after) {
            routes::direction::follow_edit(director_.performer(edit.number), *edit.before,
                                           edit.intent);
        }
    }
    if (!change.fresh_start) {
        for (const RouteEdit& edit : change.routes) {
            director_.follow_route_edit(edit.id, edit.recorded);
        }
    }
}

void Stage::restart_with_new_bodies() {
    Change change = replacement(scene_, scene_);
    write(change, scene_);
    follow(change);
}

void Stage::reset(std::string_view map) {
    apply(replacement(scene_, {}));
    // The name goes into scene files, so it must be a text that they can hold.
    map_ = printable(map, longest_text);
}

std::optional<std::string> Stage::configure(std::string_view name, std::string_view value) {
    auto refusal = change_setting(settings_, name, value, scene_);
    director_.theatre().speech_range = settings_.speech_range;
    return refusal;
}

} // namespace troupe::commands
