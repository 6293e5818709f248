#include "tests/support/map_writer.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace troupe::tests {
namespace {

void put(std::string& bytes, std::initializer_list<std::size_t> numbers) {
    for (const std::size_t number : numbers) {
        bytes.append(std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(number)).data(),
                     4);
    }
}

void put_reals(std::string& bytes, std::initializer_list<double> numbers) {
    for (const double number : numbers) {
        put(bytes, {std::bit_cast<std::uint32_t>(static_cast<float>(number))});
    }
}

std::string file_of(const std::vector<std::string>& lumps, bool jedi) {
    std::string header = jedi ? "RBSP" : "IBSP";
    std::string body;
    put(header, {jedi ? 1U : 46U});
    for (const std::string& lump : lumps) {
        put(header, {8 + 8 * lumps.size() + body.size(), lump.size()});
        body += lump;
    }
    return header + body;
}

} // namespace

MapWriter::Brush MapWriter::brush_of(Point low, Point high, Stuff stuff) {
    return {{{-1, 0, 0, -low.x},
             {1, 0, 0, high.x},
             {0, -1, 0, -low.y},
             {0, 1, 0, high.y},
             {0, 0, -1, -low.z},
             {0, 0, 1, high.z}},
            stuff,
            low,
            high};
}

void MapWriter::box(Point low, Point high, Stuff stuff) {
    world_.push_back(brush_of(low, high, stuff));
}

void MapWriter::ramp(Point low, Point high) {
    box(low, high);
    const double slope = std::hypot(high.x - low.x, high.z - low.z);
    const double x = (low.z - high.z) / slope;
    const double z = (high.x - low.x) / slope;
    world_.back().planes.push_back({x, 0, z, x * low.x + z * low.z});
}

void MapWriter::arch(Point low, Point high) {
    for (const double y : {low.y, (low.y + high.y) / 2, high.y}) {
        controls_.insert(
            controls_.end(),
            {{low.x, y, low.z}, {(low.x + high.x) / 2, y, 2 * high.z - low.z}, {high.x, y, low.z}});
    }
}

void MapWriter::entity(const std::string& keys) {
    entities_ += "{\n" + keys + "\n}\n";
}

void MapWriter::entity(const std::string& keys, Point low, Point high) {
    models_.push_back(brush_of(low, high, Stuff::solid));
    entity(keys + R"( "model" "*)" + std::to_string(models_.size()) + '"');
}

std::string MapWriter::bytes() const {
    const bool jedi = game_ == Game::jedi_academy;
    std::vector<std::string> lumps(jedi ? 18 : 17);
    lumps[0] = entities_ + '\0';
    // In the order of `Stuff`.
    using Contents = std::array<std::size_t, 6>;
    for (const std::size_t contents : jedi ? Contents{1, 2, 4, 0x80000001, 0x10, 0x800}
                                           : Contents{1, 8, 32, 0x20000001, 0x10000, 0x80000000}) {
        put(lumps[1].append(68, '\0'), {contents});
    }
    std::size_t sides = 0;
    const auto add = [&](const Brush& brush) {
        put(lumps[8], {sides, brush.planes.size(), static_cast<std::size_t>(brush.stuff)});
        for (const auto& [x, y, z, distance] : brush.planes) {
            put_reals(lumps[2], {x, y, z, distance});
            put(lumps[9], {sides++, 0});
            lumps[9].append(jedi ? 4 : 0, '\0');
        }
    };
    put(lumps[7].append(24, '\0'), {0, controls_.size() / 9, 0, world_.size()});
    std::ranges::for_each(world_, add);
    for (const Brush& model : models_) {
        put_reals(lumps[7], {model.low.x, model.low.y, model.low.z, model.high.x, model.high.y,
                             model.high.z});
        put(lumps[7], {0, 0, lumps[8].size() / 12, 1});
        add(model);
    }
    for (std::size_t index = 0; index < controls_.size(); ++index) {
        put_reals(lumps[10], {controls_[index].x, controls_[index].y, controls_[index].z});
        lumps[10].append(jedi ? 68 : 32, '\0');
        if (index % 9 == 0) {
            put(lumps[13], {0, 0, 2, index, 9});
            put(lumps[13].append(jedi ? 120 : 76, '\0'), {3, 3});
        }
    }

    return file_of(lumps, jedi);
}

std::string entity_keys(std::string_view pairs) {
    std::string keys = "\"";
    for (const char character : pairs) {
        keys += character == '=' || character == ';' ? R"(" ")" : std::string{character};
    }
    return keys + '"';
}

} // namespace troupe::tests
