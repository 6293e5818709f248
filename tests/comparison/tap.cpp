// A plugin that stands between the stub and the real one, which TROUPE_TAPPED names. It writes what
// crosses the boundary to the file `boundary`, and does on chat lines that begin with `!` what the
// stub cannot. A line about an NPC that has no body does nothing, so a script need not know.
#include <troupe/troupe.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <fstream>
#include <iostream>
#include <map>
#include <optional>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace {

struct Body {
    troupe_body_id id{};
    std::uint32_t npc = 0;
    /// What the plugin is told in place of the stub's status.
    std::optional<std::uint32_t> status;
};

struct Tap {
    troupe_plugin plugin{};
    troupe_host host{};
    std::ofstream file{"boundary"};
    std::int64_t time = 0;
    std::map<std::uint32_t, Body> bodies;
};

Tap& tap() {
    static Tap only;
    return only;
}

std::ostream& operator<<(std::ostream& out, const troupe_vector& vector) {
    return out << vector.x << ' ' << vector.y << ' ' << vector.z;
}

/// Bodies go by their NPCs' numbers, since their own ids mean nothing to a player.
std::ostream& operator<<(std::ostream& out, const troupe_body_id& body) {
    return out << tap().bodies.at(body.index).npc;
}

std::ostream& operator<<(std::ostream& out, const troupe_look* look) {
    return out << '"' << look->name << "\" " << look->model;
}

std::ostream& operator<<(std::ostream& out, const troupe_walk* walk) {
    return out << walk->goal << " gait " << walk->gait << " speed " << walk->speed;
}

std::ostream& operator<<(std::ostream& out, const troupe_event* event) {
    return out << event->kind << " npc " << event->npc << " route " << event->route << ' '
               << event->waypoint << " place " << event->place << ' ' << event->reason;
}

void note(const auto&... words) {
    tap().file << tap().time;
    ((tap().file << ' ' << words), ...) << '\n';
}

/// Has each call of that function of the host noted before the stub gets it.
template <auto Function>
void watch(troupe_host& host, const char* name) {
    static const char* const noted = name;
    host.*Function = [](void* context, auto... arguments) {
        note(noted, arguments...);
        if (tap().host.*Function != nullptr) {
            (tap().host.*Function)(context, arguments...);
        }
    };
}

troupe_instance* create(const troupe_host* stub) {
    tap().host = *stub;
    troupe_host host = *stub;
    host.spawn = [](void* context, troupe_body_id body, const troupe_look* look,
                    troupe_vector position, double yaw) {
        tap().bodies[body.index] = {body, look->npc, std::nullopt};
        note("spawn", body, look, position, yaw);
        tap().host.spawn(context, body, look, position, yaw);
    };
    host.despawn = [](void* context, troupe_body_id body) {
        note("despawn", body);
        tap().bodies.erase(body.index);
        tap().host.despawn(context, body);
    };
    host.log = [](void*, std::uint32_t level, const char* text) { note("log", level, text); };
    host.has_model = [](void*, const char* model) -> std::uint32_t {
        return std::string_view{model} == "missing" ? TROUPE_NO : TROUPE_YES;
    };
    watch<&troupe_host::dress>(host, "dress");
    watch<&troupe_host::place>(host, "place");
    watch<&troupe_host::walk>(host, "walk");
    watch<&troupe_host::stop>(host, "stop");
    watch<&troupe_host::face>(host, "face");
    watch<&troupe_host::emote>(host, "emote");
    watch<&troupe_host::end_emote>(host, "end_emote");
    watch<&troupe_host::event>(host, "event");
    return tap().plugin.create(&host);
}

void frame(troupe_instance* instance, std::int64_t time, const troupe_world* seen) {
    const std::span reports{seen->bodies, seen->body_count};
    std::vector bodies(reports.begin(), reports.end());
    for (troupe_body& body : bodies) {
        body.status = tap().bodies.at(body.id.index).status.value_or(body.status);
    }
    troupe_world world = *seen;
    world.bodies = bodies.data();
    tap().time = time;
    tap().plugin.frame(instance, time, &world);
}

void act_on_body(troupe_instance* instance, const troupe_player* from, const std::string& verb,
                 std::istream& words) {
    static const std::map<std::string, std::optional<std::uint32_t>> statuses{
        {"!kill", TROUPE_BODY_DEAD},
        {"!lose", TROUPE_BODY_LOST},
        {"!block", TROUPE_BODY_BLOCKED},
        {"!unblock", std::nullopt}};
    std::uint32_t npc = 0;
    troupe_vector position{};
    words >> npc >> position.x >> position.y >> position.z;
    const auto found =
        std::ranges::find(tap().bodies, npc, [](const auto& entry) { return entry.second.npc; });
    if (found == tap().bodies.end()) {
        return;
    }
    Body& body = found->second;
    if (verb == "!use") {
        tap().plugin.use(instance, from, body.id);
    } else if (verb == "!put") {
        tap().host.place(tap().host.context, body.id, position, 0);
    } else {
        body.status = statuses.at(verb);
    }
}

void act(troupe_instance* instance, const troupe_player* from, const char* line) {
    const auto note_answer = [](const char* text) {
        note("answer", text != nullptr ? text : "none");
    };
    std::istringstream words{line};
    std::string verb;
    std::string rest;
    words >> verb >> std::ws;
    if (verb == "!restart") {
        tap().plugin.restart_map(instance, tap().time);
    } else if (verb == "!inspect") {
        std::getline(words, rest);
        note_answer(tap().plugin.inspect(instance, rest.c_str()));
    } else if (verb == "!configure") {
        std::string name;
        words >> name >> rest;
        note_answer(tap().plugin.configure(instance, name.c_str(), rest.c_str()));
    } else if (verb == "!console") {
        std::getline(words, rest);
        troupe_player console = *from;
        console.flags = TROUPE_PLAYER_CONSOLE;
        tap().plugin.chat(instance, &console, rest.c_str());
    } else {
        act_on_body(instance, from, verb, words);
    }
}

template <auto Offer>
bool chat(troupe_instance* instance, const troupe_player* from, const char* line) {
    note(">", line);
    if (!std::string_view{line}.starts_with('!')) {
        return (tap().plugin.*Offer)(instance, from, line);
    }
    act(instance, from, line);
    return true;
}

} // namespace

extern "C" [[gnu::visibility("default")]] const troupe_plugin* troupe_entry_v1() {
    const char* path = std::getenv("TROUPE_TAPPED");
    void* library = path != nullptr ? dlopen(path, RTLD_NOW) : nullptr;
    if (library == nullptr) {
        std::cerr << (path != nullptr ? dlerror() : "TROUPE_TAPPED is not set") << '\n';
        return nullptr;
    }
    const troupe_plugin* tapped =
        reinterpret_cast<troupe_entry_function>(dlsym(library, TROUPE_ENTRY_NAME))();
    // An older library's table is shorter.
    std::memcpy(&tap().plugin, tapped, std::min(tapped->size, sizeof(troupe_plugin)));
    tap().file.precision(10);
    static troupe_plugin table = tap().plugin;
    table.create = create;
    table.frame = frame;
    table.chat = chat<&troupe_plugin::chat>;
    table.public_chat = chat<&troupe_plugin::public_chat>;
    return &table;
}
