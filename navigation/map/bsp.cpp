// The file format of both games' maps.
#include "navigation/map/map.hpp"

#include <boost/endian/conversion.hpp>

#include <bit>
#include <charconv>

namespace troupe::navigation {
namespace {

/// What differs between the games.
struct Format {
    std::string_view magic;
    std::size_t version;
    std::size_t side_size;
    std::size_t vertex_size;
    std::size_t surface_size;
    // Bits of a shader's contents.
    std::size_t solid;
    std::size_t hazard;
    std::size_t water;
    std::size_t wall; ///< Those of `solid` that stop more than players.
    std::size_t translucent;
    double body_height;
};

constexpr std::array<Format, 2> formats{
    {{"IBSP", 46, 8, 44, 104, 0x10001, 0x18, 0x20, 0x1, 0x20000000, 56},
     {"RBSP", 1, 12, 80, 148, 0x1011, 0x20002, 0x4, 0x1001, 0x80000000, 64}}};

[[noreturn]] void damaged(std::string_view what) {
    throw MapError{"it is damaged: " + std::string{what}};
}

/// Some bytes of the file, read as 32-bit fields.
struct Record {
    std::string_view bytes;

    [[nodiscard]] std::uint32_t whole(std::size_t field) const {
        return boost::endian::load_little_u32(
            reinterpret_cast<const unsigned char*>(&bytes.at(4 * field + 3)) - 3);
    }

    [[nodiscard]] double real(std::size_t field) const {
        const double number = std::bit_cast<float>(whole(field));
        if (!(std::abs(number) <= 2 * world_edge)) {
            damaged("a coordinate is beyond the world");
        }
        return number;
    }

    [[nodiscard]] Vector point(std::size_t field) const {
        return {real(field), real(field + 1), real(field + 2)};
    }
};

class Lump {
public:
    Lump(std::string_view file, std::size_t index, std::size_t record_size, std::string name)
        : record_size_{record_size}, name_{std::move(name)} {
        const std::size_t start = Record{file}.whole(2 + 2 * index);
        const std::size_t size = Record{file}.whole(3 + 2 * index);
        if (start + size > file.size() || size % record_size != 0) {
            damaged("its " + name_ + " are cut short");
        }
        bytes_ = file.substr(start, size);
    }

    [[nodiscard]] std::string_view bytes() const { return bytes_; }

    [[nodiscard]] Record operator[](std::size_t index) const {
        if (index >= bytes_.size() / record_size_) {
            damaged("it refers to " + name_ + " that it does not have");
        }
        return {bytes_.substr(index * record_size_, record_size_)};
    }

private:
    std::string_view bytes_;
    std::size_t record_size_;
    std::string name_;
};

class BspReader {
public:
    BspReader(std::string_view file, const Format& format)
        : format_{format}, entities_{file, 0, 1, "entities"}, shaders_{file, 1, 72, "shaders"},
          planes_{file, 2, 16, "planes"}, models_{file, 7, 40, "models"},
          brushes_{file, 8, 12, "brushes"}, sides_{file, 9, format.side_size, "brush sides"},
          vertices_{file, 10, format.vertex_size, "vertices"},
          surfaces_{file, 13, format.surface_size, "surfaces"} {}

    Map read() && {
        map_.body_height = format_.body_height;
        map_.entities = read_entities(entities_.bytes());
        add_model(models_[0], {});
        for (Entity& entity : map_.entities) {
            if (const std::string_view name = entity.text("model"); name.starts_with('*')) {
                std::size_t index = 0;
                std::from_chars(name.data() + 1, name.data() + name.size(), index);
                add_entity(entity, models_[index]);
                entity.model = static_cast<int>(index);
            }
        }
        return std::move(map_);
    }

private:
    /// Many brushes may name the same sides, so the file's size does not bound the work.
    void spend(std::size_t work) {
        constexpr std::size_t most_work = 200'000'000;
        constexpr std::size_t most_solids = 1'000'000;
        work_ += work + 10;
        if (work_ > most_work || map_.solids.size() > most_solids) {
            throw MapError{
                "it is too large: the limit is a million brushes and facets of ordinary size"};
        }
    }

    [[nodiscard]] std::size_t contents_of(std::size_t shader) const {
        return shaders_[shader].whole(17);
    }

    void add_entity(Entity& entity, Record model) {
        constexpr std::array<std::string_view, 5> fixtures{
            "func_static", "func_wall", "func_breakable", "func_glass", "func_bobbing"};
        const std::string_view kind = entity.text("classname");
        entity.bounds = {model.point(0) + entity.origin(), model.point(3) + entity.origin()};
        // With the lowest flag, a `func_usable` or a `trigger_hurt` starts switched off.
        const bool starts_on = static_cast<int>(entity.number("spawnflags").value_or(0)) % 2 == 0;
        if (kind == "func_plat") {
            add_model(model, entity.origin() - up * depth_of(entity));
        } else if (std::ranges::count(fixtures, kind) > 0 || (kind == "func_usable" && starts_on)) {
            add_model(model, entity.origin());
        } else if (kind == "trigger_push" || kind == "trigger_teleport") {
            map_.carriers.push_back(entity.bounds);
        } else if (kind == "trigger_hurt" && starts_on) {
            map_.hazards.push_back(entity.bounds);
        }
    }

    void add_model(Record model, Vector offset) {
        for (std::size_t count = 0; count < model.whole(9); ++count) {
            add_brush(brushes_[model.whole(8) + count], offset);
        }
        for (std::size_t count = 0; count < model.whole(7); ++count) {
            add_patch(surfaces_[model.whole(6) + count], offset);
        }
    }

    void add_brush(Record record, Vector offset) {
        constexpr std::size_t most_sides = 1024;
        const std::size_t contents = contents_of(record.whole(2));
        const std::size_t sides = record.whole(1);
        if (sides > most_sides) {
            damaged("a brush has more than 1024 sides");
        }
        spend(sides * sides * (sides / 16 + 1));
        if ((contents & (format_.solid | format_.hazard | format_.water)) == 0) {
            return;
        }
        std::vector<Plane> planes;
        for (std::size_t side = 0; side < sides; ++side) {
            const Record plane = planes_[sides_[record.whole(0) + side].whole(0)];
            if (std::abs(length(plane.point(0)) - 1) > 0.01) {
                damaged("a plane has no direction");
            }
            planes.push_back({plane.point(0), plane.real(3) + dot(plane.point(0), offset)});
        }
        Brush brush = brush_within(std::move(planes));
        if (brush.bounds.empty()) {
            return;
        }
        if (length(brush.bounds.high - brush.bounds.low) > 3.5 * world_edge) {
            damaged("a brush has no end");
        }
        if ((contents & format_.solid) != 0) {
            add_solid(std::move(brush), contents);
        } else {
            ((contents & format_.hazard) != 0 ? map_.hazards : map_.waters).push_back(brush.bounds);
        }
    }

    void add_patch(Record surface, Vector offset) {
        constexpr std::uint32_t patch_type = 2;
        constexpr std::size_t most_controls = 4096;
        spend(0);
        if (surface.whole(2) != patch_type ||
            (contents_of(surface.whole(0)) & format_.solid) == 0) {
            return;
        }
        const std::size_t width = surface.whole(format_.surface_size / 4 - 2);
        const std::size_t height = surface.whole(format_.surface_size / 4 - 1);
        if (std::min(width, height) < 3 || width * height % 2 == 0 ||
            width * height > most_controls) {
            damaged("a patch has an impossible size");
        }
        spend(width * height * 16);
        std::vector<Vector> controls;
        for (std::size_t index = 0; index < width * height; ++index) {
            controls.push_back(vertices_[surface.whole(3) + index].point(0) + offset);
        }
        for (Brush& facet : brushes_of_patch(controls, width)) {
            add_solid(std::move(facet), contents_of(surface.whole(0)));
        }
    }

    void add_solid(Brush brush, std::size_t contents) {
        brush.opaque = (contents & format_.wall) != 0 && (contents & format_.translucent) == 0;
        map_.solids.push_back(std::move(brush));
    }

    const Format& format_;
    Lump entities_;
    Lump shaders_;
    Lump planes_;
    Lump models_;
    Lump brushes_;
    Lump sides_;
    Lump vertices_;
    Lump surfaces_;
    Map map_;
    std::size_t work_ = 0;
};

} // namespace

Map read_map(std::string_view bytes) {
    constexpr std::size_t header_size = 8 + 17 * 8;
    if (bytes.size() > largest_map) {
        throw MapError{"it is larger than the limit of 256 MiB"};
    }
    const auto* format = std::ranges::find(formats, bytes.substr(0, 4), &Format::magic);
    if (format == formats.end()) {
        throw MapError{"it is no map of Quake 3, OpenArena or Jedi Academy: it starts with neither "
                       "IBSP nor RBSP"};
    }
    if (bytes.size() < header_size) {
        damaged("its header is cut short");
    }
    if (const std::size_t version = Record{bytes}.whole(1); version != format->version) {
        throw MapError{"it is " + std::string{format->magic} + " version " +
                       std::to_string(version) + ", and only version " +
                       std::to_string(format->version) + " can be read"};
    }
    return BspReader{bytes, *format}.read();
}

} // namespace troupe::navigation
