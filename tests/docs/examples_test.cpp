// Runs the manual's examples. A page's `chat` blocks make one script, in which a line that starts
// with "> " or "/" is typed and any other must be printed. A `scene` block must load cleanly.
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/stub.hpp"

#include <map>
#include <sstream>

namespace troupe::tests {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> pages() {
    std::vector<fs::path> all{source_folder() / "README.md"};
    for (const auto& entry : fs::recursive_directory_iterator{source_folder() / "docs"}) {
        if (entry.path().extension() == ".md") {
            all.push_back(entry.path());
        }
    }
    return all;
}

std::vector<Texts> blocks_of(const fs::path& page, const std::string& language) {
    std::vector<Texts> blocks;
    std::istringstream text{read_file(page)};
    bool inside = false;
    for (std::string line; std::getline(text, line);) {
        if (line.starts_with("```")) {
            inside = line == "```" + language;
            blocks.resize(blocks.size() + (inside ? 1 : 0));
        } else if (inside) {
            blocks.back().push_back(line);
        }
    }
    return blocks;
}

struct Step {
    std::string typed;
    Texts shown;
};

std::vector<Step> steps_of(const fs::path& page) {
    std::vector<Step> steps;
    for (const Texts& block : blocks_of(page, "chat")) {
        for (const std::string& line : block) {
            if (line.starts_with("> ") || line.starts_with('/')) {
                steps.push_back({line.substr(line.starts_with('/') ? 0 : 2)});
            } else {
                REQUIRE_FALSE(steps.empty());
                steps.back().shown.push_back(line);
            }
        }
    }
    return steps;
}

void check_step(const Step& step, const Events& caused) {
    Texts printed;
    for (const Event& event : caused) {
        const bool has_speaker = event.type == "speech" && event.manner != "narrate";
        const std::string speaker = event.name + (event.manner == "me" ? " " : ": ");
        printed.push_back(without_colours((has_speaker ? speaker : "") + event.text));
    }
    CAPTURE(step.typed, printed);
    for (const std::string& line : step.shown) {
        CAPTURE(line);
        CHECK(std::ranges::count(printed, line) > 0);
    }
    if (step.shown.empty() && step.typed.starts_with('/')) {
        CHECK(caused.reply() == ok());
    }
}

} // namespace

TEST_CASE("the manual's chat examples do what they show") {
    std::size_t checked = 0;
    for (const fs::path& page : pages()) {
        CAPTURE(page);
        const std::vector<Step> steps = steps_of(page);
        std::string script;
        for (const Step& step : steps) {
            script += step.typed + '\n';
        }
        const Events events = play(script);
        std::map<std::string, int> times_typed;
        for (const Step& step : steps) {
            check_step(step, events.during(step.typed, times_typed[step.typed]++));
            ++checked;
        }
    }
    CHECK(checked > 20);
}

TEST_CASE("the manual's scenes load without a warning") {
    std::size_t checked = 0;
    for (const fs::path& page : pages()) {
        for (const Texts& block : blocks_of(page, "scene")) {
            std::string text;
            for (const std::string& line : block) {
                text += line + '\n';
            }
            const Stub stub;
            stub.write_scene("example", text);
            CAPTURE(page);
            CHECK(stub.play("/npc scene load example").reply() == ok("Loaded"));
            ++checked;
        }
    }
    CHECK(checked > 0);
}

} // namespace troupe::tests
