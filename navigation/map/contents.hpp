#pragma once

#include "navigation/map/bsp.hpp"

#include <set>

namespace troupe::navigation {

/// The entities that the game makes of a map and of the maps within it, with their brushes.
/// An entity is known by its index. The bytes must outlive it.
class Contents {
public:
    Contents(std::string_view bytes, const MapSetting& setting, Effort& effort);
    Contents(const Contents&) = delete;
    Contents& operator=(const Contents&) = delete;

    [[nodiscard]] const GameRules& rules() const { return rules_; }
    [[nodiscard]] const std::vector<Entity>& entities() const { return entities_; }
    [[nodiscard]] const Entity& operator[](std::size_t entity) const { return entities_[entity]; }
    [[nodiscard]] std::vector<Entity> take_entities() && { return std::move(entities_); }

    [[nodiscard]] Matter world() const { return file_.matter_of(0, Transform{}, effort_); }
    /// Nothing for an entity without brushes.
    [[nodiscard]] Matter matter_of(std::size_t entity, const Transform& transform) const;
    /// Whatever they are made of, as a trigger's are.
    [[nodiscard]] std::vector<Brush> brushes_of(std::size_t entity) const;

private:
    struct Shape {
        const BspFile* file = nullptr;
        std::size_t model = 0;
    };

    /// The engine numbers its models after those of the files that it loaded earlier.
    struct InnerFile {
        InnerFile(std::string content, std::size_t first)
            : bytes{std::move(content)}, file{bytes}, first_model{first} {}

        std::string bytes;
        BspFile file;
        std::size_t first_model;
    };

    void add(Entity entity, const BspFile& file, std::size_t first_model);
    void add_inner_map(const Entity& holder, const InnerFile& inner);
    const InnerFile& load(const std::string& path, const MapSetting& setting);

    Effort& effort_;
    BspFile file_;
    GameRules rules_;
    std::map<std::string, InnerFile> inner_files_; ///< By path, in lower case.
    std::size_t model_count_;
    std::size_t byte_count_;
    int inner_map_count_ = 0;
    std::set<std::size_t> used_models_{0};
    std::vector<Entity> entities_;
    std::vector<Shape> shapes_; ///< One for each entity.
};

} // namespace troupe::navigation
