// What a reply shows can be typed back, after a game has altered it for its screen.
#include "plugin/idtech3/engine/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fake_host.hpp"
#include "tests/support/stub.hpp"

#include <nlohmann/json.hpp>

namespace troupe::tests {
namespace {

constexpr const char* stage_for_examples = R"(
    route 1 1 at 0 0 0 await alarm
    route 1 2 at 9 0 0 signal alarm
    spawn key guard name G at 64 0 0 calendar on
    chatter guard add Hm
    place well at 0 0 0
    place inn at 64 0 0
    place inn spot bar at 64 0 0
    rule guard add time 1-2 place inn profile fired
    quest flour move 1 guard place inn
    interact guard add say Hm
    script deal add wait 1s
    script deal add wait 2s
    on join do stop all
    menu guard add Hm say Hm)";

/// As the games' clients show it. They differ only in letters and marks that a command must lack.
std::string shown_in_games(const std::string& line) {
    idtech3::GameSpec academy = idtech3::spec();
    academy.shows_accents = true;
    academy.reference_mark = "@@@";
    std::string shown = idtech3::for_client(line, idtech3::spec());
    INFO(line);
    CHECK(idtech3::for_client(line, academy) == shown);
    // These do not survive the way from a client's keyboard to the server.
    CHECK(shown.find_first_of(";%\"") == std::string::npos);
    CHECK(shown.find("//") == std::string::npos);
    return shown;
}

Texts all_examples() {
    const FakeHost host;
    Texts lines;
    for (const auto& command :
         nlohmann::json::parse(host.plugin().inspect(host.instance(), "commands"))) {
        lines.push_back(command["prefix"].get<std::string>() +
                        command["example"].get<std::string>());
    }
    return lines;
}

/// What begins the recording that the line ends, if it ends one.
std::string recording_for(const std::string& line) {
    if (line == "/npc route 2 end") {
        return "/npc  route 2 record\n@walk 150 0 0\n@wait 1000\n@at 0 0 0 0\n";
    }
    return line.ends_with(" end") || line == "/npc cancel" ? "/npc  script take record\n" : "";
}

/// The scene that each line leaves, which must be answered with `ok`.
Texts stages_after_each(const Texts& lines) {
    const Stub stub;
    stub.data().write("import/schedule.json", R"({"scheduleConfig": {}})");
    stub.write_scene("start", stage_for_examples);
    std::string script;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        script += "/npc  cancel\n/npc  scene load start\n/npc  spawn\n/npc  undo\n";
        script += lines[index].starts_with("/npc spawn") ? "/npc  remove all\n" : "";
        script += recording_for(lines[index]);
        script += lines[index] + "\n/npc  scene save after" + std::to_string(index) + '\n';
    }
    const Events events = stub.play(script);
    Texts stages;
    for (const std::string& line : lines) {
        INFO(line);
        CHECK(events.reply(line) == ok());
        stages.push_back(stub.read_scene("after" + std::to_string(stages.size())));
    }
    return stages;
}

/// Those without a `<part>` to fill in.
Texts commands_suggested_by(const Reply& reply) {
    Texts commands;
    for (const std::string& line : reply.lines) {
        for (auto start = line.find("^3/npc "); start != std::string::npos;
             start = line.find("^3/npc ", start + 1)) {
            const std::string command = line.substr(start + 2, line.find("^7", start) - start - 2);
            if (command.find('<') == std::string::npos) {
                commands.push_back(command);
            }
        }
    }
    return commands;
}

} // namespace

TEST_CASE("every command's example works, and does the same as a game shows it") {
    const Texts examples = all_examples();
    Texts shown;
    std::ranges::transform(examples, std::back_inserter(shown), shown_in_games);
    REQUIRE(shown != examples);
    CHECK(stages_after_each(shown) == stages_after_each(examples));
}

TEST_CASE("the commands that replies suggest work as a game shows them") {
    const std::string script = GENERATE(
        as<std::string>{}, "/npc frobnicate", "/npc help frobnicate", "/npc list", "/npc route",
        "/npc why nobody", "/npc route nowhere check", "/npc scene load nothing",
        "/npc spawn key a\n/npc edit a", "/npc spawn key a enter bell",
        "/npc spawn key a enter bell\n/npc say a Hello",
        "/npc spawn key a\n/npc emote a frobnicate", "/npc spawn key a\n/npc pause a\n/npc why a",
        "/npc spawn key a\n/npc rule a add place nowhere",
        "/npc spawn key a\n/npc place inn\n/npc rule a add place inn spot bar",
        "/npc route 1 1\n/npc spawn key a route 1\n/npc why a",
        "/npc route 1 1 await bell\n/npc route 1 2 at 99 0 0\n/npc route 1 check",
        "/npc spawn key a name \"Gate Guard\"\n/npc undo");
    CAPTURE(script);
    const Texts commands = commands_suggested_by(last_reply(script));
    REQUIRE_FALSE(commands.empty());
    for (const std::string& command : commands) {
        CAPTURE(command);
        CHECK(last_reply(script + '\n' + shown_in_games(command)).kind != "error");
    }
}

TEST_CASE("the options that a reply shows make the same record when typed back") {
    const std::string options =
        GENERATE(as<std::string>{}, R"(say "Halt")", R"(say "Halt there" emote nod)",
                 R"(say "Don't go" set mood "very sad")", R"(say "The boys' room" emote nod)",
                 R"(say "'Tis the season")", R"(say "Get 'em, boys" set mood "very sad")",
                 R"(say "He said 'no' to me" emote nod)", R"(say "C:\two words\")",
                 R"(if "gold>5" say "Two words")", R"(if "mood == 'very sad'" say "Cheer up")",
                 R"(if "mood == ''" say Hm)",
                 R"x(if "(mood == 'very sad') and job != 'O'Hara's cook'" say "Cheer up")x");
    CAPTURE(options);
    const std::string start = "/npc spawn key a name A\n/npc interact a add ";
    const std::string reply = last_reply(start + options).text;
    const std::size_t first = reply.find("): ") + 3;
    const std::string shown = shown_in_games(reply.substr(first, reply.size() - first - 2));
    CAPTURE(shown);
    CHECK(last_reply(start + shown) == ok());
    CHECK(stage_after(start + shown) == stage_after(start + options));
}

TEST_CASE("the advice to put quotes around a text works as a game shows it") {
    const std::string advice = R"(name "two words")";
    CHECK_THAT(last_reply("/npc spawn name two words").text, has(advice));
    CHECK_THAT(stage_after("/npc spawn " + shown_in_games(advice)), has(advice));
}

} // namespace troupe::tests
