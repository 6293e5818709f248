#include "scene_io/stray_habits.hpp"

#include "base/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace troupe::scene_io {
namespace {

using Steps = std::vector<std::string>;

bool ends_in_one_of(std::string_view name, std::initializer_list<std::string_view> endings) {
    return std::ranges::any_of(endings, [&](std::string_view end) { return name.ends_with(end); });
}

bool is_in_a_tier(const Steps& steps) {
    return (steps.size() == 3 || (steps.size() == 4 && lower_case(steps[2]) == "high_priority")) &&
           lower_case(steps[1]) == "ai";
}

/// Empty for a habit, and for what is not meant as one: notes, backups and the editors' list of
/// names.
std::string why_not_read(const Steps& steps) {
    const std::string name = lower_case(steps.back());
    if (ends_in_one_of(name, {".lua.txt", ".lua.rtf", ".lua.doc", ".lua.docx", ".luac"})) {
        return fmt::format("a habit is plain text, and its name ends in {}", mark(".lua"));
    }
    if (steps.size() == 1 && ends_in_one_of(name, {".zip", ".7z", ".rar", ".tar.gz", ".pk3"})) {
        return "a pack must be unpacked first";
    }
    if (!name.ends_with(".lua") || name == "troupe.lua" || is_in_a_tier(steps)) {
        return {};
    }
    const bool has_pack = steps.size() > 1 && lower_case(steps.front()) != "ai";
    const std::string tier = fmt::format("routines/{}/AI/", has_pack ? steps.front() : "<pack>");
    return fmt::format("a habit belongs in {} or {}", mark(tier), mark(tier + "high_priority/"));
}

} // namespace

Reply stray_habits_in(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    constexpr std::size_t most_entries = 2000;
    constexpr std::size_t most_shown = 10;
    constexpr int deepest = 6;
    std::map<std::string, std::string> strays;
    std::error_code unreadable;
    fs::recursive_directory_iterator entry{folder,
                                           fs::directory_options::follow_directory_symlink |
                                               fs::directory_options::skip_permission_denied,
                                           unreadable};
    Steps steps;
    for (std::size_t seen = 0; entry != end(entry) && seen < most_entries;
         entry.increment(unreadable), ++seen) {
        steps.resize(static_cast<std::size_t>(entry.depth()));
        steps.push_back(text_from(entry->path().filename()));
        if (steps.back().starts_with('.') || entry.depth() == deepest) {
            entry.disable_recursion_pending();
        } else if (std::string why = why_not_read(steps); !why.empty()) {
            strays.emplace(fmt::format("routines/{}", fmt::join(steps, "/")), std::move(why));
        }
    }
    Reply reply;
    for (const auto& [path, why] : strays) {
        if (reply.lines.size() == most_shown) {
            reply.add(fmt::format("Nor are {} more", mark(strays.size() - most_shown)));
            break;
        }
        reply.append(Reply::warning(fmt::format("{} is not read: {}", mark(path), why)));
    }
    return reply;
}

} // namespace troupe::scene_io
