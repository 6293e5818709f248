#include "navigation/map/bsp.hpp"

#include <boost/endian/conversion.hpp>

#include <bit>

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
    std::size_t pit;
    std::size_t wall; ///< Those of `solid` that stop more than players.
    std::size_t translucent;
    Game game;
};

constexpr std::array<Format, 2> formats{
    {{"IBSP", 46, 8, 44, 104, 0x10001, 0x18, 0x20, 0x80000000, 0x1, 0x20000000, Game::quake3},
     {"RBSP", 1, 12, 80, 148, 0x1011, 0x20002, 0x4, 0x800, 0x1001, 0x80000000,
      Game::jedi_academy}}};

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
        if (start > file.size() || size > file.size() - start || size % record_size != 0) {
            damaged("its " + name_ + " are cut short");
        }
        bytes_ = file.substr(start, size);
    }

    [[nodiscard]] std::string_view bytes() const { return bytes_; }
    [[nodiscard]] std::size_t size() const { return bytes_.size() / record_size_; }

    [[nodiscard]] Record operator[](std::size_t index) const {
        if (index >= size()) {
            damaged("it refers to " + name_ + " that it does not have");
        }
        return {bytes_.substr(index * record_size_, record_size_)};
    }

private:
    std::string_view bytes_;
    std::size_t record_size_;
    std::string name_;
};

Lump models_of(std::string_view file) {
    return {file, 7, 40, "models"};
}

const Format& format_of(Game game) {
    return *std::ranges::find(formats, game, &Format::game);
}

class ModelReader {
public:
    ModelReader(std::string_view file, const Format& format, const Transform& transform,
                Effort& effort)
        : format_{format}, transform_{transform}, effort_{effort}, shaders_{file, 1, 72, "shaders"},
          planes_{file, 2, 16, "planes"}, brushes_{file, 8, 12, "brushes"},
          sides_{file, 9, format.side_size, "brush sides"},
          vertices_{file, 10, format.vertex_size, "vertices"},
          surfaces_{file, 13, format.surface_size, "surfaces"} {}

    Matter matter_of(Record model) && {
        for (std::size_t count = 0; count < model.whole(9); ++count) {
            add_brush(brushes_[model.whole(8) + count]);
        }
        for (std::size_t count = 0; count < model.whole(7); ++count) {
            add_patch(surfaces_[model.whole(6) + count]);
        }
        return std::move(matter_);
    }

    std::vector<Brush> brushes_of(Record model) {
        std::vector<Brush> brushes;
        for (std::size_t count = 0; count < model.whole(9); ++count) {
            if (Brush brush = shape_of(brushes_[model.whole(8) + count]); !brush.bounds.empty()) {
                effort_.count_piece();
                brushes.push_back(std::move(brush));
            }
        }
        return brushes;
    }

private:
    [[nodiscard]] std::size_t contents_of(std::size_t shader) const {
        return shaders_[shader].whole(17);
    }

    Brush shape_of(Record record) {
        constexpr std::size_t most_sides = 1024;
        const std::size_t sides = record.whole(1);
        if (sides > most_sides) {
            damaged("a brush has more than 1024 sides");
        }
        effort_.spend(sides * sides * (sides / 16 + 1));
        std::vector<Plane> planes;
        for (std::size_t side = 0; side < sides; ++side) {
            const Record plane = planes_[sides_[record.whole(0) + side].whole(0)];
            if (std::abs(length(plane.point(0)) - 1) > 0.01) {
                damaged("a plane has no direction");
            }
            planes.push_back(transform_.placed(Plane{plane.point(0), plane.real(3)}));
        }
        Brush brush = brush_within(std::move(planes));
        if (!brush.bounds.empty() && length(brush.bounds.size()) > 3.5 * world_edge) {
            damaged("a brush has no end");
        }
        return brush;
    }

    void add_brush(Record record) {
        const std::size_t contents = contents_of(record.whole(2));
        effort_.spend(0);
        if ((contents & (format_.solid | format_.hazard | format_.water | format_.pit)) == 0) {
            return;
        }
        Brush brush = shape_of(record);
        if (brush.bounds.empty()) {
            return;
        }
        if ((contents & format_.solid) != 0) {
            add_solid(std::move(brush), contents);
        } else {
            effort_.count_piece();
            auto& harmless = (contents & format_.water) != 0 ? matter_.waters : matter_.pits;
            ((contents & format_.hazard) != 0 ? matter_.hazards : harmless).push_back(brush.bounds);
        }
    }

    void add_patch(Record surface) {
        constexpr std::uint32_t patch_type = 2;
        constexpr std::size_t most_controls = 4096;
        effort_.spend(0);
        if (surface.whole(2) != patch_type ||
            (contents_of(surface.whole(0)) & format_.solid) == 0) {
            return;
        }
        const std::size_t width = surface.whole(format_.surface_size / 4 - 2);
        const std::size_t height = surface.whole(format_.surface_size / 4 - 1);
        if (std::min(width, height) < 3 || width > most_controls / height ||
            width * height % 2 == 0) {
            damaged("a patch has an impossible size");
        }
        effort_.spend(width * height * 16);
        std::vector<Vector> controls;
        for (std::size_t index = 0; index < width * height; ++index) {
            controls.push_back(transform_.placed(vertices_[surface.whole(3) + index].point(0)));
        }
        for (Brush& facet : brushes_of_patch(controls, width)) {
            add_solid(std::move(facet), contents_of(surface.whole(0)));
        }
    }

    void add_solid(Brush brush, std::size_t contents) {
        brush.opaque = (contents & format_.wall) != 0 && (contents & format_.translucent) == 0;
        effort_.count_piece();
        matter_.solids.push_back(std::move(brush));
    }

    const Format& format_;
    const Transform& transform_;
    Effort& effort_;
    Lump shaders_;
    Lump planes_;
    Lump brushes_;
    Lump sides_;
    Lump vertices_;
    Lump surfaces_;
    Matter matter_;
};

Game game_of(std::string_view bytes) {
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
    return format->game;
}

} // namespace

BspFile::BspFile(std::string_view bytes) : bytes_{bytes}, game_{game_of(bytes)} {}

std::string_view BspFile::entity_text() const {
    return Lump{bytes_, 0, 1, "entities"}.bytes();
}

std::size_t BspFile::model_count() const {
    return models_of(bytes_).size();
}

Box BspFile::bounds_of(std::size_t model) const {
    const Record record = models_of(bytes_)[model];
    Box bounds;
    bounds.add(record.point(0));
    bounds.add(record.point(3));
    return bounds;
}

Matter BspFile::matter_of(std::size_t model, const Transform& transform, Effort& effort) const {
    return ModelReader{bytes_, format_of(game_), transform, effort}.matter_of(
        models_of(bytes_)[model]);
}

std::vector<Brush> BspFile::brushes_of(std::size_t model, const Transform& transform,
                                       Effort& effort) const {
    return ModelReader{bytes_, format_of(game_), transform, effort}.brushes_of(
        models_of(bytes_)[model]);
}

} // namespace troupe::navigation
