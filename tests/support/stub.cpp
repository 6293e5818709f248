#include "tests/support/stub.hpp"

#include <algorithm>
#include <stdexcept>

namespace troupe::tests {
namespace {

std::string unindented(std::string_view script) {
    std::string text;
    for (const char character : script) {
        if (character != ' ' || !(text.empty() || text.back() == '\n')) {
            text += character;
        }
    }
    return text;
}

std::string scene_file(const std::string& name) {
    return "scenes/" + name + ".scene";
}

} // namespace

Outcome Stub::run(std::string_view script, const Texts& flags) const {
    Texts command = command_for(program_, {"--script", "-", "--json", "--data", data_.path()});
    command.insert(command.end(), flags.begin(), flags.end());
    return run_program(command, unindented(script));
}

Events Stub::play(std::string_view script, const Texts& flags) const {
    const Outcome outcome = run(script, flags);
    if (outcome.status != 0) {
        throw std::runtime_error("The stub exited with " + std::to_string(outcome.status) + ":\n" +
                                 outcome.errors);
    }
    return parse_events(outcome.output);
}

void Stub::write_scene(const std::string& name, std::string_view bytes) const {
    data_.write(scene_file(name), bytes);
}

std::string Stub::read_scene(const std::string& name) const {
    return data_.read(scene_file(name));
}

bool Stub::has_scene(const std::string& name) const {
    return data_.has(scene_file(name));
}

Texts command_for(const std::filesystem::path& program, const Texts& arguments) {
    Texts command = program.extension() == ".exe" ? Texts{"wine", program} : Texts{program};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

Events play(std::string_view script, const Texts& flags) {
    return Stub().play(script, flags);
}

Reply last_reply(std::string_view script, const Texts& flags) {
    const Events events = play(script, flags);
    const Events inputs = events.of("input");
    const std::string line = inputs.last().text;
    return events.reply(line, static_cast<int>(std::ranges::count(inputs, line, &Event::text)) - 1);
}

std::string stage_after(std::string_view script, const Texts& flags) {
    const Stub stub;
    stub.play(std::string(script) + "\n@as admin\n/npc scene save stage\n", flags);
    return stub.read_scene("stage");
}

} // namespace troupe::tests
