// Usage: troupe-small-engine <home> <module>
// Loads <home>/base/<module> as Jedi Academy's server does, with no map and no free slot. It runs
// each line of its input as a console command, with a frame after it. `map` unloads the module and
// starts anew.
#include "plugin/idtech3/platform/library.hpp"
#include "plugin/idtech3/platform/system.hpp"

#include <cstdarg>
#include <cstdio>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <map>
#include <sstream>
#include <vector>

namespace {

using namespace troupe::idtech3;

using Word = std::intptr_t;

enum Syscall : Word {
    print = 0,
    error = 1,
    cvar_register = 5,
    cvar_set = 7,
    cvar_string = 9,
    argument_count = 10,
    argument = 11,
    file_open = 12,
    allocate_client = 38,
};
enum Call : int { game_init = 0, game_shutdown = 1, run_frame = 8, console_command = 9 };

std::map<std::string, std::string> cvars{{"mapname", "yard"}, {"sv_maxclients", "32"}};
std::vector<std::string> words;

Word answer(Word number, ...) {
    std::va_list list;
    va_start(list, number);
    const std::array given{va_arg(list, char*), va_arg(list, char*), va_arg(list, char*)};
    va_end(list);
    const auto whole = [&](std::size_t index) {
        return static_cast<std::uint32_t>(reinterpret_cast<Word>(given.at(index)));
    };
    const auto give = [&](const std::string& text) {
        given[1][text.copy(given[1], whole(2) - 1)] = '\0';
    };
    switch (number) {
    case print:
        std::cout << given[0];
        return 0;
    case error:
        std::cout << "The server has stopped: " << given[0] << std::endl;
        std::_Exit(EXIT_FAILURE);
    case cvar_register:
        cvars.emplace(given[1], given[2]);
        return 0;
    case cvar_set:
        cvars[given[0]] = given[1];
        return 0;
    case cvar_string:
        give(cvars.contains(given[0]) ? cvars[given[0]] : "");
        return 0;
    case argument_count:
        return std::ssize(words);
    case argument:
        give(whole(0) < words.size() ? words[whole(0)] : "");
        return 0;
    case file_open:
    case allocate_client:
        return -1;
    default:
        return 0;
    }
}

bool read_command() {
    std::string line;
    std::getline(std::cin, line);
    std::istringstream text{line};
    words.clear();
    for (std::string word; text >> std::quoted(word);) {
        words.push_back(word);
    }
    return !words.empty();
}

/// Returns whether another map follows.
bool play_map(const std::filesystem::path& path) {
    constexpr Word frame = 25;
    const Library module{path};
    const auto main = reinterpret_cast<Word (*)(int, Word, ...)>(module.symbol("vmMain"));
    const auto call = [&](Call command, Word first) {
        constexpr Word none = 0;
        main(command, first, none, none, none, none, none, none, none, none, none, none, none);
    };
    reinterpret_cast<void (*)(decltype(&answer))>(module.symbol("dllEntry"))(answer);
    Word time = 1000;
    call(game_init, time);
    // The shim checks the mod in the first frames.
    while (time < 20'000) {
        call(run_frame, time += frame);
    }
    while (read_command() && words[0] != "map") {
        if (words[0] == "set") {
            cvars[words.at(1)] = words.at(2);
        } else {
            call(console_command, 0);
        }
        call(run_frame, time += frame);
    }
    call(game_shutdown, 0);
    return !words.empty();
}

} // namespace

int main(int count, char** arguments) {
    const std::vector<std::string> given{arguments, arguments + count};
    cvars["fs_homepath"] = cvars["fs_basepath"] = given.at(1);
    while (play_map(path_from_engine(given.at(1)) / "base" / given.at(2))) {
    }
}
