// What can be brought back after any run of saves, loads, restarts, kills and damaged files.
#include "tests/support/catch.hpp"
#include "tests/support/property.hpp"

#include <rapidcheck.h>

#include <map>
#include <regex>
#include <set>

namespace troupe::tests {
namespace {

namespace fs = std::filesystem;

/// A server with the scenes `a` and `b`. A state is the number in the variable `state`.
class KeepingServer {
public:
    KeepingServer() {
        host_.direct(
            {"time speed 0", "spawn key npc", "set state 0", "scene save a", "scene save b"});
    }

    void step() {
        const std::string scene = any_of({"a", "a", "a", "b"});
        const std::string what =
            any_of({"save", "save", "save", "play", "play", "play", "load", "auto", "undo",
                    "restart", "kill", "kill in a save", "damage"});
        RC_LOG() << what << ' ' << scene << '\n';
        if (what == "save" || what == "kill in a save") {
            save(scene, what != "save");
        } else if (what == "play") {
            play();
        } else if (what == "load" || what == "auto") {
            host_.type("/npc scene " + what + ' ' + scene);
        } else if (what == "undo") {
            host_.type("/npc undo");
        } else if (what == "damage") {
            damage(any_of({"scenes/" + scene + ".scene", story_of(scene)}));
        } else {
            what == "kill" ? start_from(files()) : start();
        }
        note_stories();
    }

    /// Returns the most states that any one file has had.
    std::size_t bring_all_back() {
        const Files left = files();
        std::size_t most = 0;
        for (const auto& [listing, states] : written_) {
            start_from(left);
            const std::string lines = host_.type("/npc scene " + listing).text;
            const std::regex entry{"([ab]--[0-9]+):|Story ([0-9]+):"};
            std::set<std::string> back;
            for (std::sregex_iterator next{lines.begin(), lines.end(), entry};
                 next != std::sregex_iterator{}; ++next) {
                start_from(left);
                // The scene's own file may be damaged, and its newest version is not.
                host_.type((*next)[1].matched
                               ? "/npc scene load " + next->str(1)
                               : "/npc scene resume " + listing.substr(listing.size() - 1) +
                                     "--1 " + next->str(2));
                back.insert(state());
            }
            for (std::size_t age = 1; age <= std::min<std::size_t>(states.size(), 10); ++age) {
                RC_LOG() << listing << " must have " << states[states.size() - age] << '\n';
                RC_ASSERT(back.contains(states[states.size() - age]));
            }
            most = std::max(most, states.size());
        }
        RC_ASSERT(host_.log().find("Internal error") == std::string::npos);
        return most;
    }

private:
    using Files = std::map<std::string, std::string>;

    static std::string story_of(const std::string& scene) { return "story/fake." + scene + ".txt"; }

    std::string state() {
        const std::string text = host_.type("/npc get state").text;
        return text.substr(text.rfind("state = "));
    }

    void change() { host_.type("/npc set state " + std::to_string(++changes_)); }

    void save(const std::string& scene, bool is_killed) {
        const Files before = files();
        change();
        RC_ASSERT(host_.type("/npc scene save " + scene).kind != "error");
        written_["versions " + scene].push_back(state());
        if (is_killed) {
            // After the version was written, and before the scene's own file.
            Files after = files();
            std::erase_if(after, [](const auto& file) { return !file.first.starts_with("kept/"); });
            after.insert(before.begin(), before.end());
            start_from(after);
        }
    }

    void play() {
        change();
        host_.frame();
        host_.frame(30'000);
    }

    /// A restart or a load writes a story too.
    void note_stories() {
        for (const std::string scene : {"a", "b"}) {
            const std::string text =
                host_.data.has(story_of(scene)) ? host_.data.read(story_of(scene)) : "";
            std::smatch found;
            if (text.ends_with("# end\n") &&
                std::regex_search(text, found, std::regex{"set state \"([0-9]+)"})) {
                Texts& states = written_["stories " + scene];
                const std::string written = "state = " + found.str(1) + ".\n";
                std::erase(states, written);
                states.push_back(written);
            }
        }
    }

    void damage(const std::string& file) const {
        if (host_.data.has(file)) {
            const std::string text = host_.data.read(file);
            host_.data.write(
                file, text.substr(0, static_cast<std::size_t>(any_number(0, std::ssize(text)))) +
                          any_of({"", "", "\nnonsense\n"}));
        }
    }

    [[nodiscard]] Files files() const {
        Files all;
        for (const auto& entry : fs::recursive_directory_iterator{host_.data.path()}) {
            if (entry.is_regular_file()) {
                all[entry.path().lexically_relative(host_.data.path())] = read_file(entry.path());
            }
        }
        return all;
    }

    void start() { host_.plugin().begin_map(host_.instance(), "fake", host_.time); }

    /// As a server would that was killed when the folder held these.
    void start_from(const Files& left) {
        host_.plugin().end_map(host_.instance());
        fs::remove_all(host_.data.path());
        for (const auto& [name, bytes] : left) {
            host_.data.write(name, bytes);
        }
        start();
    }

    FakeHost host_;
    int changes_ = 0;
    /// By the command that lists them, oldest first.
    std::map<std::string, Texts> written_;
};

} // namespace

TEST_CASE("The last ten states of each scene and story can be brought back") {
    std::size_t most_states = 0;
    const auto property = [&] {
        KeepingServer server;
        for (auto left = any_number(40, 120); left > 0; --left) {
            server.step();
        }
        most_states = std::max(most_states, server.bring_all_back());
    };
    check_property(10, property, /*shrinks=*/false);
    CHECK(most_states > 12);
}

} // namespace troupe::tests
