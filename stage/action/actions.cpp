#include "stage/action/entries.hpp"
#include "stage/scene/names.hpp"

namespace troupe::stage {
namespace {

bool has_what_it_needs(const routes::NpcState& state, Needs needs) {
    return needs == Needs::nothing || (needs == Needs::body ? state.has_body() : !state.is_away());
}

Named<Whereabouts> find_target(const Naming& naming, const ActionKind& kind, const Value& where) {
    const auto& parameters = kind.typed->parameters;
    const bool is_player = std::ranges::any_of(
        parameters, [](const auto& parameter) { return parameter.syntax.kind == Takes::player; });
    if (!is_player) {
        return find_where(naming, where);
    }
    auto [player, objection] = find_player(naming, where);
    return player ? find_where({.scene = naming.scene, .cast = naming.cast, .player = player},
                               Keyword{"player"})
                  : Named<Whereabouts>{.objection = std::move(objection)};
}

} // namespace

std::span<const ActionKind> all_actions() {
    static const std::vector<ActionKind> table = [] {
        std::vector<ActionKind> all;
        for (const auto& part :
             {voice_actions(), order_actions(), story_actions(), map_actions()}) {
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
               routes::LiveCast& cast) {
    const ActionKind& kind = action_named(action.name);
    const bool has_self = occasion.npc != NpcNumber{};
    const Naming naming{scene, &cast, occasion.admin,
                        has_self ? std::optional{occasion.npc} : std::nullopt, occasion.player};
    Acting acting{occasion, scene, cast, action.words, {&occasion.npc, has_self ? 1U : 0U}};

    std::vector<NpcNumber> able;
    std::vector<NpcNumber> unable;
    if (!action.who.empty()) {
        auto [npcs, objection] = find_who(naming, action.who);
        if (!npcs || npcs->empty()) {
            return {.refusal = npcs ? Objection{"There are no NPCs"} : std::move(objection)};
        }
        for (const NpcNumber npc : *npcs) {
            (has_what_it_needs(cast.state_of(npc), kind.needs) ? able : unable).push_back(npc);
        }
        if (able.empty()) {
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

std::string what_they_do(const Scene& scene, std::span<const NpcNumber> npcs, std::string_view verb,
                         std::string_view rest) {
    const bool hisses = verb.ends_with("sh") || verb.ends_with('o');
    const std::string_view ending = npcs.size() > 1 ? "" : hisses ? "es" : "s";
    return fmt::format("{} {}{}{}{}", describe_npcs(scene, {npcs.begin(), npcs.end()}), verb,
                       ending, rest.empty() ? "" : " ", rest);
}

} // namespace troupe::stage
