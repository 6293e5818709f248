#include "stage/action/runs.hpp"

#include "base/match.hpp"

namespace troupe::stage {
namespace {

/// On a full stage, another has to give its body up first.
bool awaits_a_body(const routes::NpcState& state) {
    return state.presence == routes::Presence::returning ||
           (state.presence == routes::Presence::distant &&
            (!state.on_demand || state.order() != nullptr));
}

using Steps = std::vector<routines::SharedStep>;

/// For a run that had `passed` of the `old` steps behind it: how many of the edited ones it has.
std::size_t passed_after_edit(std::size_t passed, const Steps& old, const Steps& edited) {
    // Steps have changed places, or one has been replaced.
    if (passed > 0 && passed <= old.size() && old.size() == edited.size()) {
        const auto kept =
            std::ranges::find(edited, old[passed - 1].step, &routines::SharedStep::step);
        return kept != edited.end() ? static_cast<std::size_t>(kept - edited.begin()) + 1 : passed;
    }
    const auto is_same = [](const auto& a, const auto& b) { return a.step == b.step; };
    const auto same_start =
        static_cast<std::size_t>(std::ranges::mismatch(old, edited, is_same).in1 - old.begin());
    const std::size_t shifted =
        passed <= same_start
            ? passed
            : std::max(passed + edited.size(), old.size() + same_start) - old.size();
    return std::min(shifted, edited.size());
}

void end_wait(Runs::Run& run, Time now) {
    // What comes after time has passed is no runaway, unless a cue has just passed one on.
    const bool has_waited = run.step_start < now &&
                            !std::holds_alternative<std::monostate>(run.awaited) &&
                            !std::holds_alternative<ending::Cue>(run.awaited);
    // The next times make up for a frame's delay or a slow walk, but not for a stall.
    constexpr Time most_lateness{2000};
    if (const auto due = std::exchange(run.due, std::nullopt)) {
        run.occasion.lateness = std::clamp(now - *due, -most_lateness, most_lateness);
    } else if (has_waited) {
        run.occasion.lateness = {};
    }
    if (has_waited) {
        run.occasion.chain = {};
    }
    run.awaited = {};
}

} // namespace

bool Runs::is_playing(const std::string& script, std::optional<routes::PlayerId> player) const {
    return std::ranges::any_of(runs_, [&](const Run& run) {
        return !run.has_ended && run.occasion.player == player && run.occasion.script == script;
    });
}

bool Runs::is_full() const {
    return runs_.size() >= most_runs &&
           std::ranges::count(runs_, false, &Run::has_ended) >= std::ptrdiff_t{most_runs};
}

std::uint64_t Runs::start(const std::string& script, const Occasion& cause) {
    Occasion occasion{.cause = Occasion::Cause::step,
                      .npc = cause.npc,
                      .player = cause.player,
                      .script = script,
                      .run = ++serial_,
                      .chain = cause.chain};
    occasion.scripts = cause.scripts;
    occasion.scripts.insert(script);
    if (lengthen(occasion.chain, "script " + script, means_.notices)) {
        runs_.push_back({.occasion = std::move(occasion),
                         .parent = cause.run,
                         .is_held = holds_new_runs_ && !cause.is_typed() && cause.run == 0});
    }
    return serial_;
}

std::set<std::string>
Runs::halt(const std::function<bool(const std::set<std::string>&)>& is_meant) {
    std::set<std::string> names;
    for (Run& run : runs_) {
        if (!run.has_ended && is_meant(run.occasion.scripts)) {
            names.insert(run.occasion.script);
            end(run);
        }
    }
    return names;
}

void Runs::hold_all(bool held, std::uint64_t but) {
    holds_new_runs_ = held;
    for (Run& run : runs_) {
        run.is_held = held;
    }
    for (Run* free = with_serial(but); free != nullptr; free = with_serial(free->parent)) {
        free->is_held = false;
    }
}

void Runs::clear() {
    runs_.clear();
    raisings_.clear();
    last_picks_.clear();
    holds_new_runs_ = false;
}

void Runs::note_cue(const std::string& cue, const Occasion& cause) {
    if (!runs_.empty()) {
        auto& raisings = raisings_[cue];
        std::erase_if(raisings, [&](const auto& entry) {
            return entry.first && !means_.cast.audience.guests().contains(*entry.first);
        });
        raisings[cause.player] = {++serial_, means_.cast.now, cause.chain};
    }
}

void Runs::note_edit(const std::string& script, const routines::Script* before,
                     const routines::Script* after) {
    means_.notices.forget("script " + script);
    for (Run& run : runs_) {
        if (run.occasion.script != script) {
            continue;
        }
        if (before == nullptr || after == nullptr) {
            end(run);
            continue;
        }
        run.next = after->picks && run.next > 0
                       ? after->steps.size()
                       : passed_after_edit(run.next, before->steps, after->steps);
        run.reached = passed_after_edit(run.reached, before->steps, after->steps);
    }
}

void Runs::advance(Time elapsed) {
    for (Run& run : runs_) {
        if (auto* at = run.is_held ? std::get_if<ending::At>(&run.awaited) : nullptr) {
            at->time += elapsed;
        }
        if (run.is_held && run.due) {
            *run.due += elapsed;
        }
    }
}

bool Runs::go_on() {
    bool has_played = false;
    auto run = runs_.begin();
    for (; run != runs_.end() && means_.budget > 0; ++run) {
        if (run->occasion.player && !means_.cast.audience.has(*run->occasion.player)) {
            end(*run);
        }
        while (means_.budget > 0 && is_ready(*run)) {
            play_next(*run);
            has_played = true;
        }
    }
    if (run != runs_.begin()) {
        runs_.splice(runs_.begin(), runs_, run, runs_.end());
    }
    runs_.remove_if(std::mem_fn(&Run::has_ended));
    if (runs_.empty()) {
        raisings_.clear();
    }
    return has_played;
}

bool Runs::is_ready(Run& run) {
    if (run.has_ended || run.is_held) {
        return false;
    }
    const routes::LiveCast& cast = means_.cast;
    const bool is_over = match(
        run.awaited, [](std::monostate) { return true; },
        [&](ending::At at) { return at.time <= cast.now; },
        [&](const ending::Arrival& arrival) { return have_arrived(run, arrival); },
        [&](const ending::Bodies& bodies) {
            return bodies.latest <= cast.now ||
                   std::ranges::none_of(bodies.npcs, [&](NpcNumber npc) {
                       return cast.records.contains(npc) && awaits_a_body(cast.state_of(npc));
                   });
        },
        [&](const ending::Cue& cue) { return takes_cue(run, cue.name); },
        [](ending::Run) { return false; });
    if (is_over) {
        end_wait(run, cast.now);
    }
    return is_over;
}

bool Runs::have_arrived(const Run& run, const ending::Arrival& arrival) {
    return std::ranges::all_of(arrival.npcs, [&](NpcNumber npc) {
        const routes::NpcState* state =
            means_.cast.records.contains(npc) ? &means_.cast.state_of(npc) : nullptr;
        if (state == nullptr || state->order() == nullptr ||
            state->order()->source.serial != arrival.order) {
            return true;
        }
        const auto* travel =
            std::get_if<routes::Travel>(&state->stack.activity(routes::Level::top));
        if (travel != nullptr && travel->stalled) {
            means_.notices.warn_once(run.occasion.giver, [&] {
                return fmt::format("Skipped {}: {} has stalled", mark(run.occasion.giver),
                                   describe_npc(means_.scene, npc));
            });
        }
        return travel == nullptr || travel->stalled;
    });
}

bool Runs::takes_cue(Run& run, const std::string& cue) {
    const auto known = raisings_.find(cue);
    if (known == raisings_.end()) {
        return false;
    }
    const Raising* raising = nullptr;
    for (const auto& [player, each] : known->second) {
        const bool counts = !player || !run.occasion.player || player == run.occasion.player;
        if (counts && (raising == nullptr || each.serial > raising->serial)) {
            raising = &each;
        }
    }
    if (raising == nullptr || raising->serial < run.occasion.run ||
        std::exchange(run.cues_used[cue], raising->serial) == raising->serial) {
        return false;
    }
    // One that was raised while it waited for something else has led to nothing at once.
    if (run.occasion.chain.root || raising->time == means_.cast.now) {
        run.occasion.chain = raising->chain;
    }
    return true;
}

bool Runs::holds(const Run& run, const routines::Step& step) {
    means_.budget -= 1 + 2 * std::ssize(step.condition.comparisons());
    return step.condition.empty() ||
           means_.scheduler.facts(run.occasion.player).holds(step.condition);
}

std::optional<std::size_t> Runs::pick(const Run& run, const routines::Script& script) {
    std::vector<std::size_t> choices;
    for (std::size_t index = 0; index < script.steps.size(); ++index) {
        if (holds(run, *script.steps[index].step)) {
            choices.push_back(index);
        }
    }
    if (choices.empty()) {
        return std::nullopt;
    }
    std::size_t& last = last_picks_.try_emplace(run.occasion.script, SIZE_MAX).first->second;
    if (choices.size() > 1) {
        std::erase(choices, last);
    }
    return last = choices[means_.cast.chance.below(choices.size())];
}

void Runs::play_next(Run& run) {
    const routines::Script& script = means_.scene.town.scripts.at(run.occasion.script);
    if (run.next >= script.steps.size()) {
        end_lap(run, script);
        return;
    }
    if (run.next == 0) {
        run.lap_start = means_.cast.now;
    }
    const auto index = script.picks                               ? pick(run, script)
                       : holds(run, *script.steps[run.next].step) ? std::optional{run.next}
                                                                  : std::nullopt;
    run.next = script.picks ? script.steps.size() : run.next + 1;
    if (!index) {
        return;
    }
    const routines::Step& step = *script.steps[*index].step;
    run.reached = *index + 1;
    run.step_start = means_.cast.now;
    run.occasion.giver = fmt::format("script {}, step {}", run.occasion.script, run.reached);
    Effect effect = play(step.action, run.occasion, means_);
    if (effect.refusal || effect.is_ignored) {
        return;
    }
    run.has_acted = true;
    const auto* child = std::get_if<ending::Run>(&effect.ending);
    if (!step.meanwhile && (child == nullptr || with_serial(child->serial) != nullptr)) {
        run.awaited = std::move(effect.ending);
        run.due = effect.due;
    }
}

void Runs::end_lap(Run& run, const routines::Script& script) {
    // A loop that only watches is no runaway.
    if (script.repeats && !run.has_acted) {
        run.occasion.chain = {};
    }
    if (!script.repeats ||
        (std::exchange(run.has_acted, false) &&
         !lengthen(run.occasion.chain, "script " + run.occasion.script, means_.notices))) {
        end(run);
        return;
    }
    run.next = 0;
    // A lap that took no time has the rest of the frame off, and its chain goes on.
    if (const Time now = means_.cast.now; run.lap_start == now) {
        run.step_start = Time::max();
        run.awaited = ending::At{now + Time{1}};
    }
}

void Runs::end(Run& run) {
    run.has_ended = true;
    Run* parent = with_serial(run.parent);
    if (const auto* awaited =
            parent != nullptr ? std::get_if<ending::Run>(&parent->awaited) : nullptr;
        awaited != nullptr && awaited->serial == run.occasion.run) {
        parent->awaited = {};
        if (parent->occasion.chain.root != run.occasion.chain.root &&
            parent->step_start < means_.cast.now) {
            parent->occasion.chain = run.occasion.chain;
        }
    }
}

Runs::Run* Runs::with_serial(std::uint64_t serial) {
    const auto found =
        std::ranges::find(runs_, serial, [](const Run& run) { return run.occasion.run; });
    return found != runs_.end() ? &*found : nullptr;
}

} // namespace troupe::stage
