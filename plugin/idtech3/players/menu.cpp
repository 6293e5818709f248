#include "plugin/idtech3/players/menu.hpp"

#include "plugin/idtech3/engine/text.hpp"

#include <utility>

namespace troupe::idtech3 {
namespace {

/// So many letters fill the screen. With our own colours a line stays below a client's 50 bytes.
constexpr std::size_t menu_width = 40;
/// More would run into the chat above and the health below.
constexpr std::size_t menu_height = 12;

/// At most `most` lines, of which the last ends in dots if that is not all.
std::vector<std::string> fitted(const std::string& text, std::size_t width, std::size_t most) {
    constexpr std::string_view dots = "...";
    std::vector<std::string> lines = wrapped(text, width);
    if (lines.size() > most) {
        lines.resize(most);
        lines.back() = wrapped(lines.back(), width - dots.size()).front().append(dots);
    }
    return lines;
}

struct MenuEntry {
    std::string number;
    std::string text;
    std::size_t lines = 1;

    [[nodiscard]] std::size_t width() const { return menu_width - number.size() - 1; }
};

void share_lines(std::vector<MenuEntry>& entries, std::size_t spare) {
    for (std::size_t turn = 0; turn < menu_height; ++turn) {
        for (MenuEntry& entry : entries) {
            if (spare > 0 && entry.lines < wrapped(entry.text, entry.width()).size()) {
                ++entry.lines;
                --spare;
            }
        }
    }
}

} // namespace

std::string menu_text(const troupe_menu& menu, const GameSpec& spec) {
    if (menu.entry_count == 0) {
        return "";
    }
    std::vector<MenuEntry> entries;
    entries.reserve(menu.entry_count);
    for (const char* entry : std::span{menu.entries, menu.entry_count}) {
        entries.push_back({std::to_string(menu.first + entries.size()), for_client(entry, spec)});
    }
    const std::string name = for_client(menu.name, spec);
    share_lines(entries, menu_height - entries.size() - (name.empty() ? 1 : 2));

    std::string text = name.empty() ? "" : "^2" + fitted(name, menu_width, 1).front() + '\n';
    for (const MenuEntry& entry : entries) {
        std::string start = "^3" + entry.number + "^7 ";
        for (const std::string& line : fitted(entry.text, entry.width(), entry.lines)) {
            text += std::exchange(start, "^7") + line + '\n';
        }
    }
    text += menu.more ? "^5/talk <number>, or /talk 0 for more" : "^5/talk <number>";
    const std::size_t blank_lines =
        spec.centre_bytes_per_blank ? text.size() / *spec.centre_bytes_per_blank : 0;
    return std::string(blank_lines, '\n') + text;
}

} // namespace troupe::idtech3
