// troupe-fuzz --target=<name> [libFuzzer's flags, folders and files]

#include "navigation/level.hpp"
#include "navigation/simulation/simulation.hpp"
#include "plugin/idtech3/bodies/npc_types.hpp"
#include "plugin/idtech3/players/command_word.hpp"
#include "tests/fuzz/socket.hpp"
#include "tests/fuzz/stages.hpp"

namespace troupe::stress {
namespace {

void play_and_save(StrictHost& host) {
    static StrictHost twin;
    host.frame();
    host.frame(2000);
    host.check_round_trip(twin);
}

void commands(const std::string& input) {
    StrictHost& host = small_stage();
    for (const std::string& line : lines_of(input)) {
        host.npc(line);
        host.frame();
    }
    play_and_save(host);
}

void conditions(const std::string& input) {
    StrictHost& host = small_stage();
    if (!host.npc("rule guard add place inn if \"" + input + '"').is_refusal()) {
        host.direct("why guard");
        play_and_save(host);
    }
}

void scenes(const std::string& input) {
    StrictHost& host = empty_stage();
    if (!host.load(input).is_refusal()) {
        host.npc("scene merge given");
        play_and_save(host);
    }
}

/// The story of an automatic scene is read line by line, by another reader.
void stories(const std::string& input) {
    StrictHost& host = empty_stage();
    host.load("spawn key guard at 0 0 0\nplace inn at 0 0 0\non join once each do stop guard\n");
    host.direct("scene auto given");
    host.plugin.end_map(host.instance);
    write_file(host.folder / "story/stress.given.txt", input);
    host.plugin.begin_map(host.instance, "stress", host.time);
    play_and_save(host);
}

void imports(const std::string& input) {
    StrictHost& host = small_stage();
    write_file(host.folder / "import/file.json", input);
    if (!host.npc("import file.json").is_refusal() ||
        !host.npc("import file.json guard").is_refusal()) {
        play_and_save(host);
    }
}

/// Each line is one of the words that the engine has made of a client's command.
void chat(const std::string& input) {
    static StrictHost guests_host;
    static const troupe_player guest{.size = sizeof guest, .id = 2, .name = "guest"};
    const std::vector<std::string> words = lines_of(input);
    if (const auto line = idtech3::from_client(words, "troupe")) {
        require(line->text.size() <= 3 * input.size() + 8, "A line grows only by its quotes");
        idtech3::command_word::words_after(*line);
        guests_host.chat(guest, line->text);
    }
}

void maps(const std::string& input) {
    try {
        const navigation::Map map = navigation::read_map(input);
        const navigation::Solids solids{map};
        const auto is_small = [](const navigation::Brush& brush) {
            return length(brush.bounds.low) + length(brush.bounds.high) < 3000;
        };
        // A mesh takes a thousand times as long as reading, so few inputs get one.
        if (std::ranges::all_of(map.solids, is_small) &&
            std::hash<std::string>{}(input) % 64 == 0) {
            const navigation::Level level{map, empty_stage().folder, [](double /*done*/) {}};
            navigation::Simulation simulation{level};
            int number = 0;
            for (const Vector start : map.spawn_points()) {
                simulation.put(++number % 8, start, 0).directions = {.order = 1,
                                                                     .goal = Vector{100, 100, 24}};
            }
            simulation.step(3);
            static_cast<void>(level.plan());
        }
    } catch (const navigation::MapError& error) {
        require(*error.what() != '\0', "The cause is named");
    }
}

void game_files(const std::string& input) {
    idtech3::npc_types_in({&input, 1});
}

void (*target)(const std::string&) = nullptr;

} // namespace
} // namespace troupe::stress

// NOLINTBEGIN(readability-identifier-naming)
extern "C" [[gnu::visibility("default")]] int LLVMFuzzerInitialize(const int* count,
                                                                   char*** arguments) {
    using namespace troupe::stress;
    const std::map<std::string, decltype(target)> targets{{"commands", commands},
                                                          {"conditions", conditions},
                                                          {"scenes", scenes},
                                                          {"stories", stories},
                                                          {"socket", talk_on_a_socket},
                                                          {"imports", imports},
                                                          {"chat", chat},
                                                          {"maps", maps},
                                                          {"game_files", game_files}};
    for (const auto& [name, function] : targets) {
        target =
            std::count(*arguments, *arguments + *count, "--target=" + name) > 0 ? function : target;
    }
    require(target != nullptr, "--target= names a folder of tests/fuzz/corpus");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    troupe::stress::target({bytes, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
