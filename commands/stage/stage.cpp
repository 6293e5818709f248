#include "commands/stage/stage.hpp"

#include "commands/grammar/text.hpp"

namespace troupe::commands {

Stage::Stage(const routes::World& world, routes::Emotes emotes, std::uint64_t seed)
    : director_{{.routes = scene_.routes,
                 .cast = scene_.cast,
                 .world = world,
                 .emotes = std::move(emotes),
                 .chance = routes::Chance{seed},
                 .speech_range = static_cast<double>(settings_.speech_range),
                 .presence_range = static_cast<double>(settings_.presence_range)}},
      scheduler_{scene_.town, scene_.story, director_.theatre()},
      community_{scene_.town, scene_.story, scheduler_, director_.theatre()},
      planner_{community_, scheduler_} {}

void Stage::apply(Change change, const std::optional<Author>& author) {
    if (change.empty()) {
        return;
    }
    change = apply_and_keep(std::move(change));
    if (author) {
        history_.record(*author, std::move(change));
    }
}

Change Stage::apply_and_keep(Change change) {
    ++revision_;
    write_and_follow(change);
    settle();
    return change;
}

void Stage::live(routes::Time elapsed) {
    scheduler_.run_clock(elapsed);
    planner_.run(elapsed, settings_.plans_per_second);
    settle();
}

void Stage::settle() {
    scheduler_.settle();
    director_.cast_bodies();
}

void Stage::play(Change change) {
    ++played_;
    write_and_follow(change);
}

void Stage::replace(const Scene& scene, const std::optional<Author>& author,
                    const std::string& title) {
    director_.theatre().cues.forget_raised();
    Change change = replacement(scene_, scene);
    change.titles.emplace().after.insert(title);
    apply(std::move(change), author);
}

void Stage::write_and_follow(Change& change) {
    write(change, scene_);
    if (change.titles) {
        change.titles->before = std::exchange(titles_, change.titles->after);
    }
    routes::Rewrite rewrite{.fresh_start = change.fresh_start};
    for (const NpcEdit& edit : change.npcs) {
        rewrite.npcs.push_back({edit.number, edit.before ? &*edit.before : nullptr, edit.intent,
                                edit.succeeds, scene_.town.routines.contains(edit.number)});
    }
    for (const RouteEdit& edit : change.routes) {
        rewrite.routes[edit.id] = {&edit.before, edit.recorded};
        markers_.note_edit(edit.id);
    }
    director_.follow(rewrite);
    tell_scheduler(change);
}

void Stage::tell_scheduler(const Change& change) {
    for (const NpcEdit& edit : change.npcs) {
        const bool enters = edit.after && (!edit.before || change.fresh_start);
        enters ? scheduler_.note_entrance(edit.number) : scheduler_.note_npc(edit.number);
        for (const auto* record : {&edit.before, &edit.after}) {
            if (*record) {
                scheduler_.note_key((*record)->key);
            }
        }
    }
    for (const auto& edit : change.routines) {
        scheduler_.note_npc(edit.key);
    }
    for (const auto& edit : change.modes) {
        scheduler_.note_npc(edit.key);
    }
    for (const auto& edit : change.places) {
        scheduler_.note_place(edit.key);
        community_.note_places();
    }
    for (const auto& edit : change.variables) {
        scheduler_.note_variable(edit.key);
    }
    for (const auto& edit : change.quests) {
        scheduler_.note_quest(edit.key);
    }
    for (const auto& edit : change.people) {
        scheduler_.drop_plan(edit.key);
    }
    for (const auto& edit : change.households) {
        scheduler_.drop_plan(edit.key);
    }
    if (change.clock) {
        change.fresh_start ? community_.restart_calendar() : void(community_.reset_variables());
    }
    if (change.clock || change.timekeeping) {
        using routes::errands::Transition;
        scheduler_.note_clock(change.clock && !change.walk ? Transition::cut : Transition::walk);
    }
}

void Stage::restart_with_new_bodies() {
    director_.theatre().cues.forget_raised();
    Change change = replacement(scene_, scene_);
    write_and_follow(change);
    settle();
}

void Stage::reset(std::string_view map) {
    replace({}, std::nullopt, "");
    titles_.clear();
    history_.clear();
    menus_.clear();
    bookmarks_.clear();
    markers_.hide_all();
    director_.theatre().cues.clear();
    director_.theatre().speech_limit.clear();
    // The name goes into scene files, so it must be a text that they can hold.
    map_ = printable(map, longest_text);
}

std::optional<std::string> Stage::configure(std::string_view name, std::string_view value) {
    auto refusal = change_setting(settings_, name, value, scene_);
    director_.theatre().speech_range = settings_.speech_range;
    director_.theatre().presence_range = settings_.presence_range;
    return refusal;
}

} // namespace troupe::commands
