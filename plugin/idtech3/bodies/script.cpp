#include "plugin/idtech3/bodies/script.hpp"

namespace troupe::idtech3::script {
namespace {

void put_text(const Game& game, std::size_t offset, std::string_view text) {
    constexpr std::size_t longest = 1000;
    char* field = game.script_buffer() + offset;
    field[text.copy(field, longest)] = '\0';
}

void run_by_name(const Game& game, int call, int entity, std::string_view name) {
    const NpcDialect::Script& layout = game.dialect().npcs->script;
    Record{game.script_buffer()}.set(layout.entity, entity);
    put_text(game, layout.name, name);
    game.call(static_cast<GameCall>(call));
}

} // namespace

void set(const Game& game, int entity, std::string_view key, std::string_view value) {
    constexpr int no_task = -1;
    const NpcDialect& npcs = *game.dialect().npcs;
    const Record buffer{game.script_buffer()};
    buffer.set(npcs.script.task, no_task);
    buffer.set(npcs.script.set_entity, entity);
    put_text(game, npcs.script.key, key);
    put_text(game, npcs.script.value, value);
    game.call(static_cast<GameCall>(npcs.calls.set));
}

void use(const Game& game, std::string_view name) {
    // Some entity has to do it. The first after the slots is kept for corpses, and never freed.
    run_by_name(game, game.dialect().npcs->calls.use, game.dialect().slots, name);
}

void remove(const Game& game, int entity) {
    run_by_name(game, game.dialect().npcs->calls.remove, entity, "self");
}

} // namespace troupe::idtech3::script
