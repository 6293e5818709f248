#include "navigation/map/contents.hpp"

#include "base/text.hpp"

#include <charconv>

namespace troupe::navigation {
namespace {

/// The first entity is the world, which every game type has.
std::vector<Entity> spawned_from(const BspFile& file, const GameRules& rules) {
    std::vector<Entity> spawned;
    for (Entity& entity : read_entities(file.entity_text())) {
        // Only Jedi Academy ignores the case of a class.
        if (rules.is_jedi()) {
            entity.values["classname"] = lower_case(entity.kind());
        }
        if (spawned.empty() || rules.spawns(entity)) {
            spawned.push_back(std::move(entity));
        }
    }
    return spawned;
}

/// A host opens this path, so it must stay among the game's maps.
std::string inner_path_of(const Entity& holder) {
    const std::string name{holder.text("bspmodel")};
    if (name.empty() || name.find("..") != std::string::npos || has_control_character(name)) {
        throw MapError{"it is damaged: a misc_bsp names no map"};
    }
    return "maps/" + name + ".bsp";
}

void check_inner_file_count(std::size_t count) {
    constexpr std::size_t most_inner_files = 32;
    if (count > most_inner_files) {
        throw MapError{"it has more than the limit of 32 maps within it"};
    }
}

std::string in_whole_numbers(Vector vector) {
    return std::to_string(std::lrint(vector.x)) + ' ' + std::to_string(std::lrint(vector.y)) + ' ' +
           std::to_string(std::lrint(vector.z));
}

/// The game changes only these keys, so the brushes of a door are moved but not turned.
void move_into(const Entity& holder, const std::string& prefix, Entity& entity) {
    const double yaw = holder.angles().y;
    const Vector angles = entity.angles();
    entity.values["origin"] =
        in_whole_numbers(Transform{holder.origin(), {0, yaw, 0}}.placed(entity.origin()));
    entity.values["angles"] =
        in_whole_numbers({angles.x, std::fmod(angles.y + yaw, 360), angles.z});
    for (const std::string_view key : {"target", "targetname"}) {
        if (const auto found = entity.values.find(key); found != entity.values.end()) {
            found->second.insert(0, prefix);
        }
    }
}

} // namespace

Contents::Contents(std::string_view bytes, const MapSetting& setting, Effort& effort)
    : effort_{effort}, file_{bytes}, rules_{file_.game(), setting.game_type},
      model_count_{file_.model_count()}, byte_count_{bytes.size()} {
    for (Entity& entity : spawned_from(file_, rules_)) {
        if (entity.kind() != "misc_bsp") {
            add(std::move(entity), file_, 0);
        } else if (setting.read_file) {
            add_inner_map(entity, load(inner_path_of(entity), setting));
        }
    }
}

Matter Contents::matter_of(std::size_t entity, const Transform& transform) const {
    const auto [file, model] = shapes_[entity];
    return file != nullptr ? file->matter_of(model, transform, effort_) : Matter{};
}

std::vector<Brush> Contents::brushes_of(std::size_t entity) const {
    const auto [file, model] = shapes_[entity];
    return file != nullptr ? file->brushes_of(model, Transform{entities_[entity].origin()}, effort_)
                           : std::vector<Brush>{};
}

void Contents::add(Entity entity, const BspFile& file, std::size_t first_model) {
    if (entities_.size() == most_entities) {
        throw MapError{"with the maps within it, it has more than the limit of 16384 entities"};
    }
    Shape shape;
    if (const std::string_view name = entity.text("model"); name.starts_with('*')) {
        shape.file = &file;
        std::from_chars(name.data() + 1, name.data() + name.size(), shape.model);
        const Box bounds = file.bounds_of(shape.model);
        entity.bounds = {bounds.low + entity.origin(), bounds.high + entity.origin()};
        const std::size_t number = first_model + shape.model;
        const bool is_own = number < first_spare_model && used_models_.insert(number).second;
        entity.model = static_cast<int>(is_own ? number : first_spare_model + entities_.size());
    }
    entities_.push_back(std::move(entity));
    shapes_.push_back(shape);
}

void Contents::add_inner_map(const Entity& holder, const InnerFile& inner) {
    Entity shell = holder;
    shell.values["model"] = "*0";
    add(std::move(shell), inner.file, inner.first_model);

    // The prefix keeps the buttons of one copy from opening the doors of another.
    const std::string prefix = std::to_string(++inner_map_count_) + '-';
    effort_.spend(4 * inner.file.entity_text().size());
    for (Entity& entity : spawned_from(inner.file, rules_)) {
        if (entity.kind() != "worldspawn" && entity.kind() != "misc_bsp") {
            move_into(holder, prefix, entity);
            add(std::move(entity), inner.file, inner.first_model);
        }
    }
}

const Contents::InnerFile& Contents::load(const std::string& path, const MapSetting& setting) {
    if (const auto known = inner_files_.find(lower_case(path)); known != inner_files_.end()) {
        return known->second;
    }
    check_inner_file_count(inner_files_.size() + 1);
    std::optional<std::string> bytes = setting.read_file(path);
    if (!bytes) {
        throw MapError{"it needs " + printable(path) + ", which is missing"};
    }
    byte_count_ += bytes->size();
    if (byte_count_ > largest_map) {
        throw MapError{"with the maps within it, it is larger than the limit of 256 MiB"};
    }
    try {
        const InnerFile& inner =
            inner_files_.try_emplace(lower_case(path), std::move(*bytes), model_count_)
                .first->second;
        model_count_ += inner.file.model_count();
        return inner;
    } catch (const MapError& error) {
        throw MapError{"it needs " + printable(path) + ", but " + error.what()};
    }
}

std::vector<std::string> maps_within(std::string_view bytes, int game_type) {
    const BspFile file{bytes};
    std::vector<std::string> paths;
    std::set<std::string> seen;
    for (const Entity& entity : spawned_from(file, {file.game(), game_type})) {
        if (entity.kind() == "misc_bsp" && seen.insert(lower_case(inner_path_of(entity))).second) {
            paths.push_back(inner_path_of(entity));
            check_inner_file_count(paths.size());
        }
    }
    return paths;
}

} // namespace troupe::navigation
