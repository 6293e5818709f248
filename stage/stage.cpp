#include "stage/stage.hpp"

#include "base/text.hpp"

namespace troupe::stage {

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
                run_action(action, {Occasion::Cause::waypoint, npc.number()});
            }} {}

void Stage::tick(Time elapsed, routes::BodyReports bodies) {
    // Each NPC goes on with what it is doing.
    director_.advance(elapsed);
    director_.watch(bodies);
    body_sharing_.move_distant(elapsed);
    director_.run_due();
    director_.raise_signalled_cues();
    director_.bring_back_bodies();
    director_.mind_company();

    // Routines and habits choose what it does next.
    scheduler_.run_clock(elapsed);
    planner_.run(elapsed, settings_.plans_per_second);
    scheduler_.decide();
    body_sharing_.review();
}

void Stage::catch_up() {
    scheduler_.decide();
    body_sharing_.review();
}

void Stage::note_moves() {
    scheduler_.read_news();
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
    ++revision_;
    add_incidental_edits(change);
    kinds::for_each([&]<class Kind>(Kind) {
        for (const Edit<Kind>& edit : change.of<Kind>()) {
            work_revision_ += edit.incidental ? 0 : 1;
            removals_ += !edit.after && Kind::section != kinds::Section::story ? 1 : 0;
        }
    });
    work_revision_ +=
        change.timekeeping && change.timekeeping->after.dayparts != scene_.town.timekeeping.dayparts
            ? 1
            : 0;
    loads_ += change.titles ? 1 : 0;
    write_and_tell(change);
    catch_up();
    return change;
}

// A load has every record anyway.
void Stage::add_incidental_edits(Change& change) const {
    auto& edits = change.of<kinds::Variables>();
    std::set<std::string> edited;
    for (const auto& edit : edits) {
        edited.insert(edit.key);
    }
    const auto add = [&](const std::string& name, std::optional<std::string> value) {
        if (!change.titles && edited.insert(name).second) {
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
    return perform(action, occasion, scene, live_);
}

void Stage::run_action(const routes::Action& action, const Occasion& occasion) {
    if (Effect effect = act(action, occasion, scene_); effect.change) {
        ++played_;
        write_and_tell(*effect.change);
    }
}

void Stage::run_actions(const routes::Actions& actions, const Occasion& occasion) {
    for (const routes::Action& action : actions) {
        run_action(action, occasion);
    }
    catch_up();
}

void Stage::replace(const Scene& scene, const std::optional<Author>& author,
                    const std::string& title) {
    forget_cues();
    Change change = replacement(scene_, scene);
    change.titles.emplace().after.insert(title);
    apply(std::move(change), author);
}

void Stage::restart_with_new_bodies() {
    forget_cues();
    Change change = replacement(scene_, scene_);
    write_and_tell(change);
    catch_up();
}

void Stage::reset(std::string_view map) {
    replace({}, std::nullopt, "");
    titles_.clear();
    history_.clear();
    markers_.hide_all();
    live_.cues.clear();
    live_.speech_limit.clear();
    // The name goes into scene files, so it must be a text that they can hold.
    map_ = printable(map, longest_text);
}

void Stage::write_and_tell(Change& change) {
    write(change, scene_);
    if (change.titles) {
        change.titles->before = std::exchange(titles_, change.titles->after);
    }
    tell_director(change);
    tell_scheduler(change);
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
        after && (!before || fresh_start) ? scheduler_.note_entrance(npc)
                                          : scheduler_.note_npc(npc);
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
