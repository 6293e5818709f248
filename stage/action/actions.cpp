#include "stage/action/entries.hpp"
#include "stage/scene/names.hpp"

namespace troupe::stage {
namespace {

bool has_what_it_needs(const routes::NpcState& state, Needs needs) {
    return needs == Needs::body ? state.has_body() : !state.is_away();
}

/// Objects if that would leave nobody.
Verdict leave_out_possessed(NpcList& npcs, const Scene& scene, const routes::LiveCast& cast) {
    const NpcNumber first = npcs.front();
    std::erase_if(npcs, [&](NpcNumber npc) {
        return cast.state_of(npc).stack.find<routes::Possession>() != nullptr;
    });
    if (!npcs.empty()) {
        return {};
    }
    return check_unpossessed(scene, cast.state_of(first));
}

Named<Whereabouts> find_target(const Naming& naming, const ActionKind& kind, const Value& where) {
    if (!kind.takes_a_player()) {
        return find_where(naming, where);
    }
    auto [player, objection] = find_player(naming, where);
    return player ? find_where({.scene = naming.scene, .cast = naming.cast, .player = player},
                               Keyword{"player"})
                  : Named<Whereabouts>{.objection = std::move(objection)};
}

/// In units of about a quarter of a microsecond.
std::int64_t cost_of(const routes::Action& action, const Effect& effect, std::size_t messages,
                     const Scene& scene) {
    constexpr std::size_t cost_of_any = 16;
    constexpr std::size_t cost_of_a_message = 2;
    const bool looks_at_all = std::holds_alternative<ending::Arrival>(effect.ending) ||
                              std::holds_alternative<ending::Bodies>(effect.ending) ||
                              (effect.change && effect.change->clock) ||
                              std::ranges::count(action.who, "all") > 0;
    return static_cast<std::int64_t>(cost_of_any + cost_of_a_message * messages +
                                     (looks_at_all ? scene.cast.size() : 0));
}

} // namespace

bool ActionKind::takes_a_player() const {
    return std::ranges::any_of(typed.parameters, [](const Parameter& parameter) {
        return names_a_player(parameter.syntax.kind);
    });
}

std::span<const ActionKind> all_actions() {
    static const std::vector<ActionKind> table = [] {
        std::vector<ActionKind> all;
        for (const auto& part : {voice_actions(), order_actions(), story_actions(), map_actions(),
                                 script_actions(), pausing_actions()}) {
            all.insert(all.end(), part.begin(), part.end());
        }
        return all;
    }();
    return table;
}

const ActionKind& action_named(std::string_view name) {
    return *std::ranges::find(all_actions(), name, &ActionKind::name);
}

Effect perform(const routes::Action& action, const Occasion& occasion, const Scene& scene,
               Means& means) {
    routes::LiveCast& cast = means.cast;
    ++means.serial;
    const ActionKind& kind = action_named(action.name);
    // A step goes on without those who are too far from any player to have a body.
    const Needs needs = action.is_step ? std::min(kind.needs, Needs::presence) : kind.needs;
    const bool has_self = occasion.npc != NpcNumber{};
    const Naming naming{scene,           &cast,
                        occasion.admin,  has_self ? std::optional{occasion.npc} : std::nullopt,
                        occasion.player, action.is_step};
    Acting acting{
        occasion, scene, cast, means, action, action.words, {&occasion.npc, has_self ? 1U : 0U}};

    NpcList able;
    NpcList unable;
    if (!action.who.empty()) {
        auto [npcs, objection] = find_who(naming, action.who);
        if (!npcs || (npcs->empty() && kind.command != Command::its_nouns)) {
            return {.refusal = npcs ? Objection{"There are no NPCs"} : std::move(objection)};
        }
        if (Verdict refusal = kind.is_order ? leave_out_possessed(*npcs, scene, cast) : Verdict{}) {
            return {.refusal = std::move(refusal)};
        }
        // Those of a file have no state yet, and their actions need none.
        std::ranges::partition_copy(
            *npcs, std::back_inserter(able), std::back_inserter(unable), [&](NpcNumber npc) {
                return needs == Needs::nothing || has_what_it_needs(cast.state_of(npc), needs);
            });
        if (able.empty() && !unable.empty()) {
            return {.unable = std::move(unable)};
        }
        acting.npcs = able;
    }
    if (!std::holds_alternative<std::monostate>(action.where)) {
        auto [where, objection] = find_target(naming, kind, action.where);
        if (!where) {
            return {.refusal = std::move(objection)};
        }
        acting.where = std::move(where);
    }
    Effect effect = kind.run(acting);
    effect.unable = std::move(unable);
    return effect;
}

Effect play(const routes::Action& action, const Occasion& occasion, Means& means) {
    const std::size_t sent = means.cast.outbox.size();
    Effect effect = perform(action, occasion, means.scene, means);
    means.budget -= cost_of(action, effect, means.cast.outbox.size() - sent, means.scene);
    if (effect.change && !effect.refusal) {
        means.write(std::move(*effect.change));
    }
    if (effect.report.lines.empty() && !effect.unable.empty() && !effect.refusal &&
        std::holds_alternative<std::monostate>(effect.ending)) {
        effect.refusal = {"Not on the stage: " + describe_npcs(means.scene, effect.unable)};
    }
    if (effect.refusal && action.is_step) {
        means.notices.warn_once(occasion.giver, [&] {
            return fmt::format("Skipped {}: {}", mark(occasion.giver), effect.refusal->fault);
        });
    }
    return effect;
}

bool lengthen(Chain& chain, const std::string& name, Notices& notices) {
    constexpr std::size_t deepest = 100;
    constexpr std::size_t most_links = 10'000;
    if (!chain.root) {
        chain.root = std::make_shared<Chain::Root>();
    }
    Chain::Root& root = *chain.root;
    if (root.is_stopped) {
        return false;
    }
    root.names.insert(name);
    root.is_stopped = ++chain.depth > deepest || ++root.links > most_links;
    if (root.is_stopped) {
        notices.warn_once(*root.names.begin() + ", runaway", [&] {
            return sentences(fmt::format("Stopped {}, which would have run on without end",
                                         list_of({root.names.begin(), root.names.end()})),
                             fmt::format("A loop needs a {} in it", mark("wait")));
        });
    }
    return !root.is_stopped;
}

std::string what_they_do(const Scene& scene, std::span<const NpcNumber> npcs, std::string_view verb,
                         std::string_view rest) {
    const bool hisses = verb.ends_with("sh") || verb.ends_with('o');
    const std::string_view ending = npcs.size() > 1 ? "" : hisses ? "es" : "s";
    return fmt::format("{} {}{}{}{}", describe_npcs(scene, {npcs.begin(), npcs.end()}), verb,
                       ending, rest.empty() ? "" : " ", rest);
}

} // namespace troupe::stage
