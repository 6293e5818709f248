#include "tests/stress/strict_host.hpp"

#include <boost/locale/utf.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <iostream>
#include <sstream>
#include <utility>

namespace troupe::stress {
namespace {

namespace fs = std::filesystem;

constexpr std::array emotes{troupe_emote{sizeof(troupe_emote), "wave", false},
                            troupe_emote{sizeof(troupe_emote), "sit", true}};

void check_text(std::string_view text) {
    namespace utf = boost::locale::utf;
    for (const auto* next = text.begin(); next != text.end();) {
        const utf::code_point point = utf::utf_traits<char>::decode(next, text.end());
        require(point != utf::illegal && point != utf::incomplete && point >= ' ' && point != 127,
                "Text is UTF-8, without control characters", text);
    }
}

void check_place(troupe_vector position, double yaw = 0) {
    require(std::isfinite(position.x + position.y + position.z + yaw), "Numbers are finite");
}

void check_emote(std::string_view name) {
    require(name == emotes[0].name || name == emotes[1].name, "An emote is the host's", name);
}

void move(StrictHost::Body& body, double stride) {
    troupe_vector& at = body.report.position;
    const troupe_vector goal = body.goal;
    const double left = std::hypot(goal.x - at.x, goal.y - at.y, goal.z - at.z);
    const double share = left > stride ? stride / left : 1;
    at = {std::lerp(at.x, goal.x, share), std::lerp(at.y, goal.y, share),
          std::lerp(at.z, goal.z, share)};
    body.report.path_left = left * (1 - share);
}

} // namespace

void require(bool holds, std::string_view what, std::string_view detail) {
    if (!holds) {
        std::cerr << "Broken: " << what << '\n' << detail << '\n';
        std::abort();
    }
}

void write_file(const fs::path& path, std::string_view bytes) {
    fs::create_directories(path.parent_path());
    require((std::ofstream{path, std::ios::binary} << bytes << std::flush).good(),
            "A file can be written", path.native());
}

std::string read_file(const fs::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream{path, std::ios::binary}.rdbuf();
    return std::move(bytes).str();
}

StrictHost::StrictHost(std::uint64_t seed, double failing) : random_{seed}, failing_{failing} {
    std::string name = fs::temp_directory_path() / "troupe-stress-XXXXXX";
    require(mkdtemp(name.data()) != nullptr, "A folder can be made", name);
    folder = name;
    players.push_back({.size = sizeof(troupe_player),
                       .id = 1,
                       .permissions = TROUPE_PERMISSION_NPC,
                       .name = "admin"});
    troupe_host table{.size = sizeof table,
                      .context = this,
                      .data_folder = folder.c_str(),
                      .seed = seed,
                      .emotes = emotes.data(),
                      .emote_count = emotes.size()};
    add_orders(table);
    add_messages(table);
    add_queries(table);
    add_map(table);
    instance = plugin.create(&table);
    require(instance != nullptr, "An instance can be made");
    plugin.begin_map(instance, "stress", time);
}

StrictHost::~StrictHost() {
    plugin.destroy(instance);
    require(bodies.empty(), "The end despawns every body");
    std::error_code ignored;
    fs::remove_all(folder, ignored);
}

Reply StrictHost::chat(const troupe_player& from, const std::string& line) {
    reply_ = {};
    plugin.public_chat(instance, &from, line.c_str());
    return std::exchange(reply_, {});
}

void StrictHost::direct(const std::string& command) {
    const Reply reply = npc(command);
    require(!reply.is_refusal(), command, reply.text);
}

Reply StrictHost::load(std::string_view scene) {
    write_file(folder / "scenes/given.scene", scene);
    return npc("scene load given");
}

std::string StrictHost::saved() {
    direct("scene save copy");
    return read_file(folder / "scenes/copy.scene");
}

void StrictHost::check_round_trip(StrictHost& twin) {
    const std::string scene = saved();
    const Reply loaded = twin.load(scene);
    require(!loaded.is_refusal(), "What was saved loads", loaded.text + scene);
    const std::string again = twin.saved();
    require(again == scene, "What was loaded is saved the same", scene + "\nbecame\n" + again);
}

void StrictHost::frame(std::int64_t step) {
    std::vector<troupe_body> reports;
    for (auto& [index, each] : bodies) {
        if (each.report.status == TROUPE_BODY_MOVING) {
            move(each, 0.15 * static_cast<double>(std::max<std::int64_t>(step, 0)));
        }
        if (!fails()) {
            reports.push_back(each.report);
        }
    }
    const troupe_world world{.size = sizeof world,
                             .players = players.data(),
                             .player_count = players.size(),
                             .bodies = reports.data(),
                             .body_count = reports.size(),
                             .body_size = sizeof(troupe_body)};
    time = static_cast<std::int32_t>(time + step);
    plugin.frame(instance, time, &world);
    reply_ = {};
}

StrictHost::Body& StrictHost::body(troupe_body_id id) {
    const auto found = bodies.find(id.index);
    require(found != bodies.end() && found->second.report.id.generation == id.generation,
            "An order is for a body that the host has");
    return found->second;
}

void StrictHost::add_orders(troupe_host& table) {
    table.spawn = [](void* context, troupe_body_id id, const troupe_look* look, troupe_vector at,
                     double yaw) {
        StrictHost& host = of(context);
        require(!host.bodies.contains(id.index) &&
                    host.ended_generations_[id.index] != id.generation,
                "A new body has a free index and a new generation");
        check_place(at, yaw);
        check_text(look->name);
        const std::uint32_t status = host.fails() ? TROUPE_BODY_LOST : TROUPE_BODY_STANDING;
        host.bodies[id.index] = {look->npc, {.id = id, .status = status, .position = at}, at};
    };
    table.despawn = [](void* context, troupe_body_id id) {
        of(context).ended_generations_[id.index] = of(context).body(id).report.id.generation;
        require(std::ranges::none_of(of(context).possessed_,
                                     [&](const auto& each) { return each.second == id.index; }),
                "A possession ends before its body does");
        of(context).bodies.erase(id.index);
    };
    table.dress = [](void* context, troupe_body_id id, const troupe_look* look) {
        require(of(context).body(id).npc == look->npc, "A body stays one NPC's");
    };
    table.place = [](void* context, troupe_body_id id, troupe_vector at, double yaw) {
        check_place(at, yaw);
        Body& placed = of(context).body(id);
        placed.goal = placed.report.position = at;
    };
    table.walk = [](void* context, troupe_body_id id, const troupe_walk* walk) {
        require(walk->order != 0 && walk->gait <= TROUPE_GAIT_EXACT, "A walk is well formed");
        check_place(walk->goal, walk->speed);
        Body& walker = of(context).body(id);
        walker.goal = walk->goal;
        walker.report.order = walk->order;
        if (walker.report.status < TROUPE_BODY_DEAD) {
            walker.report.status = of(context).fails() ? TROUPE_BODY_NO_PATH : TROUPE_BODY_MOVING;
        }
    };
    table.stop = [](void* context, troupe_body_id id) {
        Body& stopped = of(context).body(id);
        stopped.goal = stopped.report.position;
    };
    table.face = [](void* context, troupe_body_id id, double yaw) {
        check_place(of(context).body(id).goal, yaw);
    };
    table.emote = [](void* context, troupe_body_id id, const char* name, bool /*hold*/) {
        of(context).body(id);
        check_emote(name);
    };
    table.end_emote = [](void* context, troupe_body_id id, const char* name) {
        of(context).body(id);
        check_emote(name);
    };
    table.show_talking = [](void* context, troupe_body_id id, std::uint32_t milliseconds) {
        of(context).body(id);
        require(milliseconds > 0, "Talking takes time");
    };
}

void StrictHost::add_map(troupe_host& table) {
    table.can_possess = [](void*, const troupe_player*, char*, size_t) -> std::uint32_t {
        return TROUPE_YES;
    };
    table.possess = [](void* context, std::uint32_t player, troupe_body_id id) {
        StrictHost& host = of(context);
        require(std::ranges::none_of(host.possessed_,
                                     [&](const auto& each) {
                                         return each.first == player || each.second == id.index;
                                     }),
                "One possessor, and one body each");
        host.possessed_[player] = host.body(id).report.id.index;
    };
    table.end_possession = [](void* context, std::uint32_t player) {
        require(of(context).possessed_.erase(player) == 1, "Only a possession ends");
    };
    table.reports_hurt = [](void*, char*, size_t) -> std::uint32_t { return TROUPE_YES; };
    table.show_menu = [](void*, const troupe_menu* menu) {
        require(menu->entry_count <= 8 && menu->first > 0 && menu->name != nullptr,
                "A menu is as the header says");
    };
    const auto can_do = [](void* context, const char* name, char* text, std::size_t size) {
        check_text(name);
        require(size > 0, "A refusal has room for its cause");
        text[std::string_view{"Not in this\ngame"}.copy(text, size - 1)] = '\0';
        double unused = 0;
        return of(context).answer(&unused, 0);
    };
    table.can_play_sound = can_do;
    table.can_fire = can_do;
    table.play_sound = [](void* /*context*/, const char* name, const troupe_vector* position) {
        check_text(name);
        check_place(position != nullptr ? *position : troupe_vector{});
    };
    table.fire = [](void* /*context*/, const char* target) { check_text(target); };
    table.aim = [](void* context, const troupe_player* from, troupe_vector* position) {
        check_place(from->position, from->yaw + from->pitch);
        *position = from->position;
        return of(context).answer(&position->x, from->position.x + 200);
    };
}

void StrictHost::add_messages(troupe_host& table) {
    table.speak = [](void* /*context*/, const troupe_speech* speech) {
        check_text(speech->name);
        check_text(speech->text);
        require(speech->manner <= TROUPE_MANNER_NARRATE &&
                    (speech->npc == 0) == (speech->manner == TROUPE_MANNER_NARRATE),
                "Speech has a known manner, and only narration has no speaker");
    };
    table.reply = [](void* context, std::uint32_t /*to*/, std::uint32_t kind, const char* text) {
        check_text(text);
        Reply& reply = of(context).reply_;
        reply.kind = std::max(reply.kind, kind);
        reply.text.append(text).push_back('\n');
    };
    table.log = [](void* /*context*/, std::uint32_t level, const char* text) {
        check_text(text);
        require(level != TROUPE_LOG_ERROR || !std::string_view{text}.starts_with("Internal error"),
                "Nothing fails inside the plugin", text);
    };
    table.show_markers = [](void*, std::uint32_t, std::uint32_t, const troupe_vector* waypoints,
                            std::size_t count) {
        std::for_each_n(waypoints, count, [](troupe_vector each) { check_place(each); });
    };
}

// A failing query gives any answer, and with it a value that makes no sense.
std::uint32_t StrictHost::answer(double* value, double truth) {
    const std::array nonsense{std::nan(""), HUGE_VAL, -HUGE_VAL, -1.0, 0.0, 1e30};
    const bool failed = fails();
    *value = failed ? nonsense.at(static_cast<std::size_t>(random_() % nonsense.size())) : truth;
    return failed ? static_cast<std::uint32_t>(random_() % 5) : std::uint32_t{TROUPE_YES};
}

void StrictHost::add_queries(troupe_host& table) {
    table.trace = [](void* context, troupe_vector, troupe_vector, double* fraction) {
        return of(context).answer(fraction, 1);
    };
    table.floor = [](void* context, troupe_vector, double* drop) {
        return of(context).answer(drop, 0);
    };
    table.path_length = [](void* context, troupe_vector from, troupe_vector to, double* length) {
        return of(context).answer(length, std::hypot(to.x - from.x, to.y - from.y));
    };
    table.has_model = [](void* context, const char*) {
        double unused = 0;
        return of(context).answer(&unused, 0);
    };
    table.body_limit = [](void* context, std::uint32_t* limit) -> std::uint32_t {
        *limit = static_cast<std::uint32_t>(of(context).random_() % 8);
        return of(context).fails() ? TROUPE_YES : TROUPE_UNSUPPORTED;
    };
}

} // namespace troupe::stress
