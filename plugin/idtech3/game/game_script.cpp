#include "plugin/idtech3/game/game_script.hpp"

#include "plugin/idtech3/engine/text.hpp"

namespace troupe::idtech3::game_script {
namespace {

void put_text(const Game& game, std::size_t offset, std::string_view text) {
    constexpr std::size_t room = 1001;
    copy_text(text, game.script_buffer() + offset, room);
}

void run_by_name(const Game& game, int call, int entity, std::string_view name) {
    const NpcSpec::Script& layout = game.spec().npcs->script;
    Record{game.script_buffer()}.set(layout.entity, entity);
    put_text(game, layout.name, name);
    game.call(static_cast<GameCall>(call));
}

} // namespace

void set(const Game& game, int entity, std::string_view key, std::string_view value) {
    constexpr int no_task = -1;
    const NpcSpec& npcs = *game.spec().npcs;
    const Record buffer{game.script_buffer()};
    buffer.set(npcs.script.task, no_task);
    buffer.set(npcs.script.set_entity, entity);
    put_text(game, npcs.script.key, key);
    put_text(game, npcs.script.value, value);
    game.call(static_cast<GameCall>(npcs.calls.set));
}

void use(const Game& game, std::string_view name) {
    // Some entity has to do it. The first after the slots is kept for corpses, and never freed.
    run_by_name(game, game.spec().npcs->calls.use, game.spec().slots, name);
}

void remove(const Game& game, int entity) {
    run_by_name(game, game.spec().npcs->calls.remove, entity, "self");
}

} // namespace troupe::idtech3::game_script
