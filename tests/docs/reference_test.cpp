// docs/reference/commands.md is made from what the library says of itself.
#include "tests/support/catch.hpp"
#include "tests/support/fake_host.hpp"
#include "tests/support/paths.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

#include <sstream>

namespace troupe::tests {
namespace {

using Json = nlohmann::json;

constexpr const char* introduction = R"(# Commands

<!-- Written by scripts/reference from the command table. Edit the table, not this page. -->

`/npc help <command>` shows the same in the game. [NPCs and routes](routes.md) explains how commands
are read. A game may add commands of its own, such as `/npc login`.

| Command | Effect | Example | In scenes |
|---|---|---|---|
)";

std::string cell(const Json& value) {
    std::string text;
    for (const char character : value.is_string() ? value.get<std::string>() : value.dump()) {
        text += character == '|' ? std::string{"\\|"} : std::string{character};
    }
    return text;
}

Json inspect(const FakeHost& host, const char* topic) {
    return Json::parse(host.plugin().inspect(host.instance(), topic));
}

/// `tables` has the usage and the rows of each command before it. One whose rows are all among this
/// one's is referred to.
std::string options_section(const Json& command,
                            std::vector<std::pair<std::string, std::string>>& tables) {
    std::string rows;
    for (const Json& option : command["options"]) {
        rows += "| `" + cell(option["usage"]) + "` | " + cell(option["help"]) + " |\n";
    }
    if (rows.empty()) {
        return "";
    }
    std::string section = "\n## Options of `" + command["usage"].get<std::string>() + "`\n\n";
    const std::string all_rows = rows;
    for (const auto& [usage, shown] : tables) {
        if (const std::size_t found = rows.find(shown); found != std::string::npos) {
            rows.erase(found, shown.size());
            section += "Those of `" + usage + (rows.empty() ? "`.\n" : "`, and:\n\n");
            break;
        }
    }
    tables.emplace_back(command["usage"], all_rows);
    return rows.empty() ? section : section + "| Option | Effect |\n|---|---|\n" + rows;
}

std::string reference_page() {
    const FakeHost host;
    const Json commands = inspect(host, "commands");
    std::ostringstream page;
    page << introduction;
    for (const Json& command : commands) {
        page << "| `" << cell(command["usage"]) << "` | " << cell(command["help"]) << " | `"
             << cell(command["prefix"]) << cell(command["example"]) << "` | "
             << (command["in_scenes"] == true ? "yes" : "") << " |\n";
    }
    std::vector<std::pair<std::string, std::string>> tables;
    for (const Json& command : commands) {
        page << options_section(command, tables);
    }
    page << "\n## Settings\n\n| Setting | Meaning | Default | Range |\n|---|---|---|---|\n";
    for (const Json& setting : inspect(host, "settings")) {
        page << "| `" << cell(setting["name"]) << "` | " << cell(setting["help"]) << " | "
             << cell(setting["default"]) << " | "
             << (setting.contains("least") ? cell(setting["least"]) + " to " + cell(setting["most"])
                                           : "")
             << " |\n";
    }
    return page.str();
}

std::filesystem::path page_path() {
    return source_folder() / "docs/reference/commands.md";
}

} // namespace

TEST_CASE("the reference page is up to date") {
    INFO("Run scripts/reference");
    CHECK(read_file(page_path()) == reference_page());
}

TEST_CASE("write the reference page", "[.]") {
    std::ofstream page{page_path()};
    page << reference_page() << std::flush;
    CHECK(page.good());
}

} // namespace troupe::tests
