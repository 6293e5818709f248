#include "stage/stage.hpp"

#include "base/text.hpp"
#include "stage/action/words.hpp"
#include "stage/scene/mentions.hpp"

namespace troupe::stage {
namespace {

/// A change that has memories of its own has seen to that.
void forget_deleted_triggers(Change& change, const routines::Memories& memories) {
    auto& edits = change.of<kinds::Memories>();
    if (!edits.empty()) {
        return;
    }
    for (const routines::Recollection& firing :
         memories.firings_of(change.removed<kinds::Triggers>())) {
        edits.push_back({.key = firing, .incidental = true});
    }
}

/// An undo may bring back firings of a trigger that another admin has deleted since.
void drop_stray_firings(Change& change, const Scene& scene) {
    const auto& triggers = change.of<kinds::Triggers>();
    std::erase_if(change.of<kinds::Memories>(), [&](const Edit<kinds::Memories>& edit) {
        const routines::TriggerId id = edit.key.trigger;
        return edit.after && edit.key.variable.empty() && !scene.town.triggers.contains(id) &&
               std::ranges::count(triggers, id, &Edit<kinds::Triggers>::key) == 0;
    });
}

} // namespace

Stage::Stage(const Surroundings& surroundings, std::uint64_t seed)
    : history_{surroundings.history}, markers_{surroundings.markers}, chance_{seed},
      live_{scene_.cast,
            scene_.routes,
            settings_,
            surroundings.world,
            surroundings.audience,
            surroundings.outbox,
            chance_,
            [this](const routes::LiveNpc& npc, const routes::Action& action) {
                act_at_waypoint(npc, action);
            }},
      means_{scene_,
             live_,
             scheduler_,
             runs_,
             triggers_,
             surroundings.menus,
             surroundings.notices,
             [this](Change change) { write_story(std::move(change)); },
             [this] { catch_up(); }} {}

void Stage::tick(Time elapsed, routes::BodyReports bodies) {
    // Each NPC goes on with what it is doing.
    director_.advance(elapsed);
    director_.watch(bodies);
    body_sharing_.move_distant(elapsed);
    director_.run_due();
    director_.raise_signalled_cues();
    director_.bring_back_bodies();
    director_.mind_company();
    recorder_.sample();

    // Triggers, scripts, habits and routines choose what it does next.
    scheduler_.run_clock(elapsed);
    planner_.run(elapsed, settings_.plans_per_second);
    means_.menus.keep_up(live_);
    triggers_.watch();
    runs_.advance(elapsed);
    play_what_is_due();
    scheduler_.decide();
    body_sharing_.review();
}

void Stage::catch_up() {
    scheduler_.decide();
    body_sharing_.review();
}

void Stage::play_what_is_due() {
    // About two milliseconds.
    constexpr std::int64_t budget = 8000;
    means_.budget = budget;
    for (const auto& [script, npc, player] : community_.take_requests()) {
        triggers_.put_off(step_that_plays(script),
                          {Occasion::Cause::step, npc, player, nullptr, "a habit"});
    }
    for (bool busy = true; busy && means_.budget > 0;) {
        busy = triggers_.fire_due();
        busy = runs_.go_on() || busy;
    }
}

void Stage::note_moves() {
    const std::uint64_t played = played_;
    play_what_is_due();
    if (played_ != played) {
        scheduler_.decide();
    } else {
        scheduler_.read_news();
    }
    body_sharing_.review();
}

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
    add_incidental_edits(change);
    update_counters(change);
    write_and_tell(change);
    remarks_.append(names_broken_by(change, scene_));
    catch_up();
    return change;
}

void Stage::update_counters(const Change& change) {
    ++revision_;
    kinds::for_each([&]<class Kind>(Kind) {
        for (const Edit<Kind>& edit : change.of<Kind>()) {
            work_revision_ += edit.incidental ? 0 : 1;
            removals_ += !edit.after && Kind::section != kinds::Section::story ? 1 : 0;
        }
    });
    if (change.timekeeping &&
        change.timekeeping->after.dayparts != scene_.town.timekeeping.dayparts) {
        ++work_revision_;
    }
    loads_ += change.is_load() ? 1 : 0;
}

void Stage::add_incidental_edits(Change& change) const {
    // A load has every record anyway.
    if (!change.is_load()) {
        add_incidental_variables(change);
        drop_stray_firings(change, scene_);
        forget_deleted_triggers(change, scene_.story.memories);
    }
}

void Stage::add_incidental_variables(Change& change) const {
    auto& edits = change.of<kinds::Variables>();
    std::set<std::string> edited;
    for (const auto& edit : edits) {
        edited.insert(edit.key);
    }
    const auto add = [&](const std::string& name, std::optional<std::string> value) {
        if (edited.insert(name).second) {
            edits.push_back({.key = name, .after = std::move(value), .incidental = true});
        }
    };
    for (const std::string& name :
         change.clock ? community_.variables_ending_by(change.clock->after.now()) : Words{}) {
        add(name, std::nullopt);
    }
    // What a new NPC finds under its number would otherwise go with it at an undo.
    for (const auto& edit : change.of<kinds::Npcs>()) {
        if (edit.after && !scene_.cast.contains(edit.key) && !scene_.story.variables.empty()) {
            for (const std::string& name : kinds::Variables::named_after(scene_, edit.key)) {
                add(name, scene_.story.variables.at(name));
            }
        }
    }
}

Effect Stage::act(const routes::Action& action, const Occasion& occasion, const Scene& scene) {
    return perform(action, occasion, scene, means_);
}

// A `do` may give the NPC an order, which must wait until its patrol has dealt with the arrival.
void Stage::act_at_waypoint(const routes::LiveNpc& npc, const routes::Action& action) {
    if (action.is_step) {
        const auto& patrol = std::get<routes::Patrol>(npc.activity());
        triggers_.put_off(action, {Occasion::Cause::step,
                                   npc.number(),
                                   {},
                                   nullptr,
                                   fmt::format("route {}, waypoint {}", number(patrol.id),
                                               patrol.course.index + 1)});
    } else {
        play(action, {Occasion::Cause::waypoint, npc.number()}, means_);
    }
}

void Stage::write_story(Change change) {
    ++played_;
    add_incidental_edits(change);
    write_and_tell(change);
}

void Stage::replace(const Scene& scene, const std::optional<Author>& author,
                    const std::string& title) {
    forget_cues();
    Change change = replacement(scene_, scene);
    change.titles.emplace();
    if (!title.empty()) {
        change.titles->after.insert(title);
    }
    apply(std::move(change), author);
}

void Stage::restart_with_new_bodies() {
    forget_cues();
    runs_.clear();
    means_.menus.close_all();
    Change change = replacement(scene_, scene_);
    write_and_tell(change);
    catch_up();
}

void Stage::reset(std::string_view map) {
    replace({}, std::nullopt, "");
    history_.clear();
    markers_.hide_all();
    live_.cues.clear();
    live_.speech_limit.clear();
    live_.transcript.clear();
    live_.audience.forget_sightings();
    // The name goes into scene files, so it must be a text that they can hold.
    map_ = printable(map, longest_text);
}

void Stage::write_and_tell(Change& change) {
    write(change, scene_);
    if (change.is_load()) {
        change.titles->before = std::exchange(titles_, change.titles->after);
    }
    tell_director(change);
    tell_scheduler(change);
    tell_scripts_and_triggers(change);
}

void Stage::tell_scripts_and_triggers(const Change& change) {
    if (change.is_load()) {
        runs_.clear();
        means_.menus.close_all();
        means_.notices.forget_all();
    }
    for (const auto& [name, after, before, incidental] : change.of<kinds::Scripts>()) {
        runs_.note_edit(name, address_of(before), address_of(after));
    }
    triggers_.note_change(change);
}

void Stage::tell_director(const Change& change) {
    routes::Rewrite rewrite{change.hints};
    for (const auto& [npc, after, before, incidental] : change.of<kinds::Npcs>()) {
        rewrite.npcs.push_back({npc, address_of(before), scene_.town.routines.contains(npc)});
    }
    for (const auto& [route, after, before, incidental] : change.of<kinds::Routes>()) {
        rewrite.routes[route] = address_of(before);
        markers_.note_edit(route);
    }
    director_.react_to(rewrite);
}

void Stage::tell_scheduler(const Change& change) {
    const bool fresh_start = change.hints.fresh_start;
    for (const auto& [npc, after, before, incidental] : change.of<kinds::Npcs>()) {
        if (after && (!before || fresh_start)) {
            scheduler_.note_entrance(npc);
        } else {
            scheduler_.note_npc(npc);
        }
        if (before) {
            scheduler_.note_key(before->key);
        }
        if (after) {
            scheduler_.note_key(after->key);
        }
    }
    kinds::for_each([&]<class Kind>(Kind) {
        for (const Edit<Kind>& edit : change.of<Kind>()) {
            Kind::notify(scheduler_, edit.key);
        }
    });
    if (!change.of<kinds::Places>().empty()) {
        community_.note_places();
    }
    if (change.clock) {
        community_.restart_calendar();
    }
    if (change.clock || change.timekeeping) {
        using routes::errands::Transition;
        scheduler_.note_clock(change.clock && !change.walk ? Transition::cut : Transition::walk);
    }
}

} // namespace troupe::stage
