// Scene files as people write them: what loads, what warns and what is refused.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

#include <map>

namespace troupe::tests {
namespace {

struct Loaded {
    Reply reply;
    std::string stage; ///< What a save then writes.
};

const std::string earlier_work = "/npc spawn id 99 name Earlier\n";

Loaded load(std::string_view file) {
    const Stub stub;
    stub.write_scene("gate", file);
    const Events events = stub.play(earlier_work + "/npc scene load gate\n/npc scene save after");
    return {events.reply("/npc scene load gate"), stub.read_scene("after")};
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : u'\uFEFF' + std::u16string(text)) {
        const auto high = static_cast<char>(unit >> 8);
        const auto low = static_cast<char>(unit & 0xFF);
        bytes += big_endian ? std::string{high, low} : std::string{low, high};
    }
    return bytes;
}

const std::string header = "version 1\nmap stub\n";
const std::string gate_route = "route 1 1 at 0.5 0 24 dwell 1.5s emote salute exit\n"
                               "route 1 2 at 256 0 24 say \"All_clear.\"\n";
const std::string guard = "spawn id 4 key guard name \"Zoë€\" at 0 -64 24\n";
const std::string assignment = "edit guard route 1\n";
const std::string clean = header + gate_route + guard + assignment;

} // namespace

TEST_CASE("A file loads the same however it was saved") {
    const std::map<std::string, std::string> variants{
        {"CRLF", replaced(clean, "\n", "\r\n")},
        {"CR", replaced(clean, "\n", "\r")},
        {"no final newline", clean.substr(0, clean.size() - 1)},
        {"UTF-8 mark", "\xEF\xBB\xBF" + clean},
        {"Windows-1252", replaced(clean, "ë€", "\xEB\x80")},
        {"Windows-1252 quotes", replaced(clean, "\"Zoë€\"", "\x93Zo\xEB\x80\x94")},
        {"tabs", replaced(clean, " ", "\t")},
        {"no-break spaces", replaced(clean, " ", "\u00A0")},
        {"blank lines and indents", replaced(clean, "\n", " \n\n \t\n  ")},
        {"# comments", "# it's \"odd\n" + replaced(clean, "\n", " #note \"\n")},
        {"// comments", "//first\n" + replaced(clean, "\n", "\t// note\n")},
        {"capitals", replaced(replaced(replaced(clean, "route", "ROUTE"), "version", "Version"),
                              "emote salute", "Emote SALUTE")},
        {"curly quotes", replaced(clean, "\"Zoë€\"", "“Zoë€”")},
        {"leading /npc", header + "/npc " + gate_route + "/NPC " + guard + assignment},
        {"leading npc", header + "npc " + gate_route + guard + "npc " + assignment},
        {"no version", replaced(clean, "version 1\n", "")},
        {"no map", replaced(clean, "map stub\n", "")},
        {"defined further down", header + assignment + guard + gate_route},
        {"decimal commas", replaced(clean, ".5", ",5")}};
    const std::string expected = load(clean).stage;
    CHECK_THAT(expected, has("Zoë€") && has("0.5 0 24") && !has("Earlier"));
    for (const auto& [name, file] : variants) {
        INFO(name);
        const Loaded loaded = load(file);
        CHECK(loaded.reply == (name.starts_with("Windows-1252") ? warning("UTF-8") : ok()));
        CHECK(loaded.stage == expected);
    }
}

TEST_CASE("UTF-16 with a mark loads, in either byte order") {
    const Loaded loaded = load(utf16(u"spawn at 1 2 3 name \"Zoë 🎭\"\r\n", GENERATE(false, true)));
    CHECK(loaded.reply == ok());
    CHECK(loaded.stage == stage_after("/npc spawn at 1 2 3 name \"Zoë 🎭\""));
}

TEST_CASE("Waypoints may be written in any order, but not with a gap") {
    const std::string first = "route 1 1 at 1 0 0\n";
    const std::string second = "route 1 2 at 2 0 0\n";
    CHECK(load(second + first).stage == load(first + second).stage);
    CHECK(load(first + "route 1 3 at 3 0 0\n").reply == error("gate.scene:2"));
}

TEST_CASE("A comment starts only at the start of a word, outside quotes") {
    CHECK(load("spawn at 0 0 0 name \"No. #1 // or not\" model a//b#c # note\n").stage ==
          stage_after("/npc spawn at 0 0 0 name \"No. #1 // or not\" model a//b#c"));
}

TEST_CASE("Inside quotes, only a quote and a backslash are escaped") {
    const Stub stub;
    stub.write_scene("gate", R"(spawn at 0 0 0 name "a\"b\\c\nd\rcon\x; quit")");
    CHECK(stub.play("/npc scene load gate\n/npc say 1 Hi").of("speech").first().name ==
          R"(a"b\c\nd\rcon\x; quit)");
}

TEST_CASE("A comma that could be a point or a thousands separator is an error that says so") {
    CHECK(load("route 1 1 at 1,500 0 0\n").reply == error("gate.scene:1", "1,500", "1.5", "1500"));
    CHECK(load("route 1 1 at 0 0 0 dwell 1,500\n").reply == error("gate.scene:1", "1,500"));
    CHECK(load("route 1 1 at 1,50 0,125 -2,5000\n").stage ==
          stage_after("/npc route 1 1 at 1.5 0.125 -2.5"));
}

TEST_CASE("A bad line changes nothing, and the error gives file, line and word") {
    const auto [line, word] = GENERATE(table<std::string, std::string>({
        {"route 1 3 at 0 0 0 dwel 3s", "dwel"},
        {"route 1 3 at 0 0 0 dwell", "dwell"},
        {"route 1 3 at 0 0 0 say hello there", "there"},
        {"route 1 3 at 0 nan 0", "nan"},
        {"route 1 3", "at <x> <y> <z>"},
        {"route 11 1 at 0 0 0", "11"},
        {"edit guard speed fast", "fast"},
        {"edit guard here", "here"},
        {"edit guard route 2", "2"},
        {"edit cook name Martha", "cook"},
        {"spawn id 4 at 0 0 0", "4"},
        {"spawn key guard at 0 0 0", "guard"},
        {"spawn name Ann", "at <x> <y> <z>"},
        {"spawn at 0 0 0 name \"a\x01z\"", "control"},
        {"spawn at 0 0 0; quit", "0;"},
        {"edit guard name Ann ; quit", ";"},
        {"\\rcon\\x", "\\rcon\\x"},
        {"quit", "quit"},
        {"scene load gate", "scene"},
        {"import old", "import"},
        {"login director secret", "login"},
        {"remove guard", "remove"},
        {"route 1 clear", "clear"},
        {"say guard Hello", "say"},
        {"list", "list"},
    }));
    INFO(line);
    static const std::string untouched = stage_after(earlier_work);
    const Loaded loaded = load(clean + line + '\n');
    CHECK(loaded.reply == error("gate.scene:7", word));
    CHECK_THAT(loaded.reply.text, !has("secret"));
    CHECK(loaded.stage == untouched);
}

TEST_CASE("Lines are counted as an editor counts them") {
    const std::string end = GENERATE("\n", "\r\n", "\r");
    CHECK(load("# One" + end + end + "bogus" + end).reply == error("gate.scene:3"));
}

TEST_CASE("Up to ten bad lines are reported, one a reply line") {
    std::string file;
    for (int line = 1; line <= 25; ++line) {
        file += "bogus\n";
    }
    const Reply reply = load(file).reply;
    CHECK(reply == error("gate.scene:1", "gate.scene:10"));
    CHECK(std::ranges::count_if(reply.lines, [](const std::string& line) {
              return line.find("gate.scene:") != std::string::npos;
          }) == 10);
}

TEST_CASE("Another map's scene loads with a warning") {
    const Loaded loaded = load(replaced(clean, "map stub", "map oa_dm1"));
    CHECK(loaded.reply == warning("oa_dm1"));
    CHECK(loaded.stage == load(clean).stage);
}

TEST_CASE("An emote that the host lacks loads with a warning, and is saved again") {
    const Loaded loaded = load(replaced(clean, "salute", "moonwalk") + "edit 4 pose hover\n");
    CHECK(loaded.reply == warning("moonwalk", "hover"));
    CHECK_THAT(loaded.stage, has("emote moonwalk") && has("pose hover"));
}

TEST_CASE("A file of a later version is refused for that reason") {
    const Loaded loaded = load("version 3\nhologram 1\n");
    CHECK(loaded.reply == error("version", "2"));
    CHECK_THAT(loaded.reply.text, !has("hologram"));
    CHECK_THAT(loaded.stage, has("Earlier"));
}

TEST_CASE("A line has at most 4096 bytes") {
    const auto padded = [](std::size_t size) {
        return "spawn" + std::string(size - 13, ' ') + "at 0 0 0\n";
    };
    CHECK(load(padded(4096)).reply == ok());
    CHECK(load(padded(4097)).reply == error("gate.scene:1", "4096"));
}

TEST_CASE("A file has at most 16 MiB") {
    const std::size_t limit = std::size_t{16} << 20;
    std::string file = clean;
    while (file.size() < limit) {
        file += '#' + std::string(2046, '-') + '\n';
    }
    file.resize(limit);
    CHECK(load(file).reply == ok());
    CHECK(load(file + '\n').reply == error("16 MiB"));
}

TEST_CASE("A file that is not text is refused") {
    const Loaded loaded = load(std::string("PK\x03\x04\0\0\xFF\xFE\0spawn at 0 0 0\n", 24));
    CHECK(loaded.reply == error("gate.scene"));
    CHECK_THAT(loaded.stage, has("Earlier"));
}

} // namespace troupe::tests
