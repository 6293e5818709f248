// troupe-limits: the limits of commands, scenes, routines and habits are tried at their value and
// just over, with a cap on memory and on processor time.

#include "tests/stress/strict_host.hpp"

#include <sys/resource.h>

#include <functional>
#include <iostream>

namespace troupe::stress {
namespace {

using std::to_string;
using Size = std::size_t;

struct Limit {
    const char* name;
    Size most;
    /// Tries that many, on a stage with NPC 1 and the place `inn`.
    std::function<Reply(StrictHost&, Size)> attempt;
};

std::string repeated(Size count, const std::function<std::string(std::string)>& make) {
    std::string text;
    for (Size number = 1; number <= count; ++number) {
        text += make(to_string(number));
    }
    return text;
}

/// A command with `N` for the size.
auto with_number(const std::string& command) {
    return [=](StrictHost& host, Size size) {
        return host.npc(std::string{command}.replace(command.find('N'), 1, to_string(size)));
    };
}

auto with_text(const std::string& command) {
    return [=](StrictHost& host, Size size) { return host.npc(command + std::string(size, 'x')); };
}

/// So many commands, each with its number for an `N`. The reply is the last one's.
auto many_times(const std::string& command) {
    return [=](StrictHost& host, Size size) {
        Reply reply;
        for (Size number = 1; number <= size; ++number) {
            require(!reply.is_refusal(), "All before the last are accepted", reply.text);
            reply = with_number(command)(host, number);
        }
        return reply;
    };
}

auto with_setting(const char* name, const char* value, const auto& attempt) {
    return [=](StrictHost& host, Size size) {
        require(host.plugin.configure(host.instance, name, value) == nullptr, name);
        return attempt(host, size);
    };
}

Reply with_condition(StrictHost& host, const std::string& condition) {
    return host.npc("rule 1 add place inn if \"" + condition + '"');
}

Reply padded_scene(StrictHost& host, Size size) {
    std::string scene =
        repeated(20'000, [](auto npc) { return "spawn at 0 0 0 id " + npc + '\n'; });
    scene.resize(size, '\n');
    return host.load(scene);
}

Reply padded_import(StrictHost& host, Size size) {
    std::string file = R"({"locations": [{"id": "a", "position": {"x": 0, "y": 0, "z": 0}}],
                           "entries": [{"id": "a", "locationId": "a"}]})";
    file.resize(size, ' ');
    write_file(host.folder / "import/large.json", file);
    return host.npc("import large.json 1");
}

Reply habits(StrictHost& host, Size files, const std::string& source) {
    for (Size file = 0; file < files; ++file) {
        write_file(host.folder / ("routines/mine/AI/" + to_string(file) + ".lua"), source);
    }
    return host.npc("habits reload");
}

/// The habit has `N` for the size. It is refused if it does not run to its end.
auto with_habit(const std::string& source) {
    return [=](StrictHost& host, Size size) {
        write_file(host.folder / "routines/mine/AI/high_priority/a.lua",
                   std::string{source}.replace(source.find('N'), 1, to_string(size)) +
                       " AI:setVar('done', 'yes')");
        for (const char* command : {"habits reload", "edit 1 key ann", "fallback 1 life"}) {
            host.direct(command);
        }
        for (int frame = 0; frame < 40; ++frame) {
            host.frame();
        }
        const std::string text = host.npc("get ann.done").text;
        return text.find("yes") != std::string::npos ? Reply{} : Reply{TROUPE_REPLY_ERROR, text};
    };
}

auto of_setting(const char* name) {
    return [=](StrictHost& host, Size size) {
        const char* error = host.plugin.configure(host.instance, name, to_string(size).c_str());
        return error != nullptr ? Reply{TROUPE_REPLY_ERROR, error} : Reply{};
    };
}

/// Each line has 1 KiB, as Troupe writes it.
Reply kibibytes_of_steps(StrictHost& host, Size size) {
    return host.load(repeated(size, [](const std::string& step) {
        std::string line = "script s" + to_string(std::stoi(step) % 10) + " add narrate \"";
        line.resize(1022, 'x');
        return line + "\"\n";
    }));
}

/// Each counts as 256 bytes: 24, and its player, name and value.
Reply quarter_kibibytes_of_memories(StrictHost& host, Size size) {
    return host.load(repeated(size, [](const std::string& player) {
        return "set p" + player + ":v " + std::string(230 - player.size(), 'x') + '\n';
    }));
}

Reply undo_after_others(StrictHost& host, Size admins) {
    troupe_player admin = host.players.front();
    for (Size each = 0; each < admins; ++each, ++admin.id) {
        host.chat(admin, "/npc set v" + to_string(each) + " 1");
    }
    return host.npc("undo");
}

const std::vector<Limit> limits{
    {"command", 4096,
     [](StrictHost& host, Size size) { return host.npc("list" + std::string(size - 9, ' ')); }},
    {"name", 255, with_text("spawn name ")},
    {"variable's value", 255, with_text("set gold ")},
    {"scene's name", 64, with_text("scene save ")},
    {"coordinate", 1'000'000, with_number("spawn at -N 0 0")},
    {"NPC's number", 1'000'000, with_number("spawn id N")},
    {"dwell", 86'400'000, with_number("route 1 1 dwell N")},
    {"speed", 100'000, with_number("spawn speed N")},
    {"NPCs of one spawn", 1000, with_number("spawn count N")},
    {"groups", 32, many_times("edit 1 group gN")},
    {"group's name", 48, with_text("edit 1 group ")},
    {"stats", 100, many_times("edit 1 stat sN 1")},
    {"dice", 100, with_number("roll luck Nd6")},
    {"sides", 1'000'000, with_number("roll luck 100dN")},
    {"billions added", 1000, with_number("add gold -N000000000")},
    {"sum", 1000,
     [](StrictHost& host, Size size) {
         host.direct("set gold 999999999999000");
         return with_number("add gold N")(host, size);
     }},
    {"steps to undo", 50,
     [](StrictHost& host, Size size) {
         many_times("set vN 1")(host, size);
         for (Size step = 1; step < size; ++step) {
             host.direct("undo");
         }
         return host.npc("undo");
     }},
    {"admins who can undo", 32, undo_after_others},
    {"max_routes", 1000, of_setting("max_routes")},
    {"max_waypoints", 100, of_setting("max_waypoints")},
    {"max_npcs", 100'000, of_setting("max_npcs")},
    {"speech_range", 10'000'000, of_setting("speech_range")},
    {"presence_range", 10'000'000, of_setting("presence_range")},
    {"plans_per_second", 1'000'000, of_setting("plans_per_second")},
    {"routes", 10, many_times("route N 1")},
    {"waypoints", 10, many_times("route 1 N")},
    {"most routes", 1000, with_setting("max_routes", "1000", many_times("route N 1"))},
    {"most waypoints", 100, with_setting("max_waypoints", "100", many_times("route 1 N"))},
    {"NPCs beside the first", 19'999, many_times("spawn at N 0 0")},
    {"most NPCs", 100'000,
     with_setting("max_npcs", "100000",
                  [](StrictHost& host, Size size) {
                      return host.load(repeated(
                          size, [](auto npc) { return "spawn at 0 0 0 id " + npc + '\n'; }));
                  })},
    {"lines of chatter", 100, many_times("chatter 1 add line N")},
    {"rules", 200, many_times("rule 1 add place inn priority N")},
    {"quest moves", 200, many_times("quest flour move sN 1 place inn")},
    {"profiles", 200, many_times("profile 1 add pN")},
    {"cases", 100, many_times("interact 1 add if \"gold > N\" say Hello")},
    {"menu entries", 100, many_times("menu 1 add \"Entry N\" say Hello")},
    {"scripts", 1000, many_times("script sN add wait 1s")},
    {"steps", 1000, many_times("script s add wait N")},
    {"all steps", 6 << 10, kibibytes_of_steps},
    {"all memories", 32 << 10, quarter_kibibytes_of_memories},
    {"triggers", 1000, many_times("on cue cN do stop 1")},
    {"playing scripts", 256,
     [](StrictHost& host, Size size) {
         many_times("script sN add wait 1s")(host, size);
         return many_times("play sN")(host, size);
     }},
    {"remembered players", 100'000,
     [](StrictHost& host, Size size) {
         return host.load(
             repeated(size, [](auto player) { return "set p" + player + ":met 1\n"; }));
     }},
    {"a player's variables", 1000, many_times("set zoe:vN 1")},
    {"spots", 256, many_times("place inn spot sN")},
    {"dayparts", 24,
     [](StrictHost& host, Size size) {
         return host.npc("time dayparts" + repeated(size, [](auto part) {
                             return " p" + part + " 1:" + to_string(10 + std::stoi(part));
                         }));
     }},
    {"condition's bytes", 2000,
     [](StrictHost& host, Size size) {
         return with_condition(host, "gold" + std::string(size - 7, ' ') + "> 1");
     }},
    {"condition's depth", 32,
     [](StrictHost& host, Size size) {
         return with_condition(host, std::string(size, '(') + "gold > 1" + std::string(size, ')'));
     }},
    {"scene's line", 4096,
     [](StrictHost& host, Size size) {
         return host.load("spawn" + std::string(size - 13, ' ') + "at 0 0 0\n");
     }},
    {"scene's bytes", 16 << 20, padded_scene},
    {"import's bytes", 16 << 20, padded_import},
    {"habit's bytes", 64 << 10,
     [](StrictHost& host, Size size) { return habits(host, 1, std::string(size, ' ')); }},
    {"habit's string", 16 << 10, with_habit("local text = ('x'):rep(N)")},
    {"habit's variables", 100, with_habit("for n = 2, N do AI:setVar('v' .. n, 1) end")},
    {"habit's steps, by 60,000", 1, with_habit("for n = 1, N * 60000 do end")},
    {"habit files", 500, [](StrictHost& host, Size size) { return habits(host, size, "return"); }},
};

bool holds(const Limit& limit, Size size) {
    StrictHost host;
    host.direct("spawn name Ann");
    host.direct("place inn");
    const Reply reply = limit.attempt(host, size);
    const bool is_within = size <= limit.most;
    if (is_within ? reply.is_refusal() : reply.kind == TROUPE_REPLY_OK) {
        std::cerr << limit.name << ", " << size << ": " << reply.text.substr(0, 600) << '\n';
        return false;
    }
    host.frame();
    // What was accepted can be saved, and loads again.
    host.direct("scene save all");
    host.direct("scene check all");
    return true;
}

} // namespace
} // namespace troupe::stress

int main() {
    using namespace troupe::stress;
    constexpr rlimit memory{1 << 30, 1 << 30};
    constexpr rlimit seconds{300, 300};
    require(setrlimit(RLIMIT_AS, &memory) == 0 && setrlimit(RLIMIT_CPU, &seconds) == 0, "Caps");
    int failures = 0;
    for (const Limit& limit : limits) {
        failures += (holds(limit, limit.most) ? 0 : 1) + (holds(limit, limit.most + 1) ? 0 : 1);
    }
    return failures > 0 ? 1 : 0;
}
