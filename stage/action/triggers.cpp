#include "stage/action/triggers.hpp"

#include "base/match.hpp"
#include "routes/voice.hpp"
#include "stage/scene/sizes.hpp"
#include "stage/wording/phrases.hpp"

namespace troupe::stage {

using routines::Event;
using routines::TriggerId;

Triggers::Triggers(Means& means)
    : means_{means}, lookout_{means.scene, means.cast,
                              [this](TriggerId id, routes::PlayerId player, NpcNumber npc) {
                                  add(id, player, npc);
                              }} {}

void Triggers::note_change(const Change& change) {
    if (change.is_load()) {
        highest_id_ = {};
        states_.clear();
        due_.clear();
        lookout_.clear();
    }
    if (change.clock) {
        clock_seen_ = means_.scene.story.clock.now();
    }
    for (const auto& [id, after, before, incidental] : change.of<kinds::Triggers>()) {
        means_.notices.forget(name_of_record<kinds::Triggers>(id));
        highest_id_ = after ? std::max(highest_id_, id) : highest_id_;
        if (!after || !before || !after->does_as(*before)) {
            states_.erase(id);
        }
    }
    const bool touches_triggers = change.is_load() || !change.of<kinds::Triggers>().empty();
    if (touches_triggers) {
        index();
    }
    if (touches_triggers || (!by_kind_.empty() && (!change.of<kinds::Places>().empty() ||
                                                   !change.of<kinds::Npcs>().empty()))) {
        lookout_.survey();
    }
}

void Triggers::index() {
    by_kind_.clear();
    by_cue_.clear();
    by_hour_.clear();
    timers_.clear();
    for (const auto& [id, trigger] : means_.scene.town.triggers) {
        const Event& event = trigger.event;
        std::optional<Time>& alarm = states_[id].alarm;
        if (!trigger.enabled) {
            alarm.reset();
            continue;
        }
        by_kind_.emplace(event.kind, id);
        if (event.kind == Event::Kind::cue) {
            by_cue_.emplace(event.word, id);
        } else if (event.kind == Event::Kind::time) {
            by_hour_.emplace(routines::GameTime{event.amount}, id);
        } else if (event.kind == Event::Kind::timer) {
            alarm = alarm ? *alarm : means_.cast.now + means_.cast.chance.within(event.interval);
            timers_.emplace(*alarm, id);
        }
    }
}

void Triggers::add(Due due) {
    constexpr std::size_t most_due = 20'000;
    if (due_.size() < most_due) {
        due_.push_back(std::move(due));
    } else {
        means_.notices.warn_once("triggers", [] {
            return "Triggers are set off faster than they can fire, so some are left out";
        });
    }
}

void Triggers::add(TriggerId id, std::optional<routes::PlayerId> player, NpcNumber npc) {
    add(Due{id, {Occasion::Cause::step, npc, player}});
}

void Triggers::put_off(const routes::Action& action, Occasion occasion) {
    add(Due{action, std::move(occasion)});
}

void Triggers::note_players() {

    routes::Audience& audience = means_.cast.audience;
    for (const routes::Player& player : audience.players()) {
        if (player.spectator) {
            continue;
        }
        const auto before =
            std::exchange(audience.guest(player.id).last_seen, player.placement.position);
        lookout_.note_step(before ? length(*before - player.placement.position) : HUGE_VAL);
        if (!before && audience.is_noticed(player)) {
            for_each(Event::Kind::join, [&](TriggerId id, const Event&) { add(id, player.id); });
        }
    }
}

void Triggers::note_cue(const std::string& cue, const Occasion& cause) {
    if (by_cue_.contains(cue)) {
        const Chain chain = cause.chain.root ? cause.chain : Chain{std::make_shared<Chain::Root>()};
        add(Due{Cue{cue},
                {.cause = Occasion::Cause::step,
                 .npc = cause.npc,
                 .player = cause.player,
                 .chain = chain}});
    }
}

void Triggers::note_hurt(NpcNumber npc, routes::PlayerId player) {
    if (means_.cast.audience.is_noticed(*means_.cast.audience.find(player))) {
        for_each(Event::Kind::hurt, [&](TriggerId id, const Event& event) {
            if (std::ranges::binary_search(npcs_among(means_.scene.cast, event.who), npc)) {
                add(id, player, npc);
            }
        });
    }
}

std::optional<NpcNumber> Triggers::note_speech(routes::PlayerId speaker, std::string_view line) {
    routes::LiveCast& cast = means_.cast;
    const routes::Player& player = *cast.audience.find(speaker);
    if (!cast.audience.is_noticed(player)) {
        return std::nullopt;
    }
    const std::string heard = as_heard(line);
    const auto distance_to = [&](NpcNumber npc) {
        return length(cast.position_of(npc) - player.placement.position);
    };
    NpcList answering;
    for_each(Event::Kind::hear, [&](TriggerId id, const Event& event) {
        if (std::ranges::none_of(phrases_in(event.word), [&](const std::string& phrase) {
                return heard.find(phrase) != std::string::npos;
            })) {
            return;
        }
        NpcList hearers = npcs_among(means_.scene.cast, event.who);
        std::erase_if(hearers, [&](NpcNumber npc) {
            return !routes::voices::is_in_earshot(cast, npc, player.placement.position);
        });
        if (!hearers.empty() && may_fire(id, speaker)) {
            add(id, speaker, answering.emplace_back(std::ranges::min(hearers, {}, distance_to)));
        }
    });
    return answering.empty() ? std::nullopt
                             : std::optional{std::ranges::min(answering, {}, distance_to)};
}

void Triggers::watch() {
    lookout_.look();
    watch_clock();
    const Time now = means_.cast.now;
    while (!timers_.empty() && timers_.begin()->first <= now) {
        auto timer = timers_.extract(timers_.begin());
        auto& [alarm, id] = timer.value();
        const Time interval =
            means_.cast.chance.within(means_.scene.town.triggers.at(id).event.interval);
        // Those that a long frame has missed are not made up for.
        alarm = alarm + interval > now ? alarm + interval : now + interval;
        states_[id].alarm = alarm;
        add(id);
        timers_.insert(std::move(timer));
    }
}

void Triggers::watch_clock() {
    using namespace routines;
    const GameTime now = means_.scene.story.clock.now();
    const GameTime before = std::max(std::exchange(clock_seen_, now), now - one_day);
    for (GameTime midnight = midnight_before(before); midnight <= now && !by_hour_.empty();
         midnight += one_day) {
        for (auto next = by_hour_.upper_bound(before - midnight);
             next != by_hour_.end() && midnight + next->first <= now; ++next) {
            add(next->second);
        }
    }
}

bool Triggers::fire_due() {
    const bool has_any = !due_.empty();
    while (!due_.empty() && means_.budget > 0) {
        Due due = std::move(due_.front());
        due_.pop_front();
        Occasion& occasion = due.occasion;
        match(
            due.what, [&](TriggerId id) { fire(id, std::move(occasion)); },
            [&](const routes::Action& action) { play(action, occasion, means_); },
            [&](const Cue& cue) {
                const auto [first, last] = by_cue_.equal_range(cue.name);
                const bool is_stopped = occasion.chain.root->is_stopped;
                for (auto next = last; next != first && !is_stopped;) {
                    due_.push_front({(--next)->second, occasion});
                }
            });
        --means_.budget;
    }
    return has_any;
}

std::optional<routines::Recollection>
Triggers::memory_of(TriggerId id, std::optional<routes::PlayerId> player) const {
    using Rate = routines::Trigger::Rate;
    const Rate rate = means_.scene.town.triggers.at(id).rate;
    if (rate == Rate::always) {
        return std::nullopt;
    }
    return routines::Recollection{rate == Rate::once_each && player
                                      ? routines::character_of(means_.cast.audience.guest(*player))
                                      : "",
                                  "", id};
}

bool Triggers::may_fire(TriggerId id, std::optional<routes::PlayerId> player) const {
    const routines::Trigger* trigger = routines::find_in(means_.scene.town.triggers, id);
    if (trigger == nullptr || !trigger->enabled ||
        routines::record_in(states_, id).rested > means_.cast.now ||
        (player && !means_.cast.audience.has(*player))) {
        return false;
    }
    const auto memory = memory_of(id, player);
    means_.budget -= 2 * std::ssize(trigger->condition.comparisons());
    return !(memory && means_.scene.story.memories.contains(*memory)) &&
           means_.scheduler.facts(player).holds(trigger->condition);
}

void Triggers::fire(TriggerId id, Occasion occasion) {
    if (!may_fire(id, occasion.player)) {
        return;
    }
    occasion.giver = name_of_record<kinds::Triggers>(id);
    Change remembering;
    if (const auto memory = memory_of(id, occasion.player)) {
        remembering.put<kinds::Memories>(*memory, "1");
    }
    if (const auto excess = too_large_after(remembering, means_.scene)) {
        means_.notices.warn_once(occasion.giver, [&] {
            return fmt::format("Skipped {}: {}", mark(occasion.giver), *excess);
        });
        return;
    }
    if (!lengthen(occasion.chain, occasion.giver, means_.notices)) {
        return;
    }
    const routines::Trigger& trigger = means_.scene.town.triggers.at(id);
    // One that came to nothing is not used up.
    if (const Effect effect = play(trigger.action, occasion, means_);
        !effect.refusal && !effect.is_ignored) {
        ++states_[id].firings;
        states_[id].fired = means_.cast.now;
        states_[id].rested = means_.cast.now + means_.cast.chance.within(trigger.rest);
        if (!remembering.empty()) {
            means_.write(std::move(remembering));
        }
    }
}

} // namespace troupe::stage
