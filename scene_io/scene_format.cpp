#include "scene_io/scene_format.hpp"

#include "base/text.hpp"
#include "commands/command_table.hpp"
#include "commands/grammar/grammar.hpp"
#include "commands/grammar/line_reader.hpp"
#include "commands/nouns/scene_text.hpp"
#include "commands/reply/values.hpp"
#include "stage/scene/mentions.hpp"

namespace troupe::scene_io {
namespace {

using namespace commands;

Line read_heading(std::string_view line) {
    static const Commands headings{
        {.syntax = {{"version",
                     ValueSyntax{.kind = Takes::whole, .label = "<version>", .least = 1}}},
         .in_scenes = true},
        {.syntax = {{"map", ValueSyntax{Takes::text, "<map>"}}}, .in_scenes = true}};
    static const Grammar grammar{{headings[0].syntax, headings[1].syntax}};

    const Parsed parsed = grammar.parse(line, Origin::file);
    if (parsed.error) {
        return BadLine{refuse_line(parsed, headings, Origin::file)};
    }
    if (const auto* version = std::get_if<std::int64_t>(&parsed.arguments.front())) {
        return VersionLine{*version};
    }
    return MapLine{std::get<std::string>(parsed.arguments.front())};
}

} // namespace

std::string write_scene(const Scene& scene, std::string_view map) {
    std::string text = fmt::format("version {}\n", version_for(scene));
    if (!map.empty()) {
        const bool plain = std::ranges::all_of(map, is_name_character);
        text += fmt::format("map {}\n", plain ? std::string{map} : quoted_for_file(map));
    }
    return text + write_commands(scene);
}

Line classify_line(std::string_view line) {
    if (line.size() > longest_command) {
        return BadLine{Reply::error(fmt::format("The line has {} bytes, and the limit is {}",
                                                mark(line.size()), mark(longest_command)))};
    }
    LineReader reader{line, Origin::file};
    if (reader.at_end()) {
        return Blank{};
    }
    if ((reader.take_keyword("/npc") || reader.take_keyword("npc")) && reader.at_end()) {
        return BadLine{Reply::error(fmt::format("No command follows {}", quote("npc")))};
    }
    const std::string_view command = reader.rest();
    if (reader.take_keyword("version") || reader.take_keyword("map")) {
        return read_heading(command);
    }
    return CommandLine{command};
}

} // namespace troupe::scene_io
