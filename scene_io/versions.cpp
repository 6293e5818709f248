#include "scene_io/versions.hpp"

#include "base/fingerprint.hpp"
#include "base/text.hpp"
#include "stage/wording/reply.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace troupe::scene_io {
namespace {

using Reason = Version::Reason;

/// In the order of `Reason`.
constexpr std::array<std::string_view, 6> reason_words{"saved", "replaced", "found",
                                                       "minor", "reduced",  "settled"};

/// Takes what comes before the first dot off `name`.
std::string_view take_part(std::string_view& name) {
    const std::string_view part = name.substr(0, name.find('.'));
    name.remove_prefix(std::min(part.size() + 1, name.size()));
    return part;
}

bool read_whole(std::string_view digits, std::uint64_t& value, int base) {
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, base);
    return error == std::errc{} && end == digits.end();
}

/// From `12.2026-01-31_18-05.saved.3fa29c1b0d4e5f60`.
std::optional<Version> version_named(std::string_view name) {
    constexpr std::size_t date_length = 16;
    Version version;
    const bool has_serial = read_whole(take_part(name), version.serial, 10);
    version.date = take_part(name);
    const auto* reason = std::ranges::find(reason_words, take_part(name));
    if (!has_serial || version.date.size() != date_length || reason == reason_words.end() ||
        !read_whole(name, version.fingerprint, 16)) {
        return std::nullopt;
    }
    version.reason = static_cast<Reason>(reason - reason_words.begin());
    version.date.replace(10, 1, 1, ' ').replace(13, 1, 1, ':');
    return version;
}

} // namespace

std::optional<std::string> Version::text() const {
    try {
        std::string bytes = read_start(path, largest_scene);
        return fingerprint_of(bytes) == fingerprint ? std::optional{std::move(bytes)}
                                                    : std::nullopt;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

std::string describe(const Version& version) {
    constexpr std::array remarks{"",
                                 ", which other work replaced",
                                 ", as it was changed outside Troupe",
                                 ", with only the clock changed",
                                 ", before something was removed",
                                 ", and saved since"};
    return "from " + mark(version.date) + remarks.at(static_cast<std::size_t>(version.reason));
}

// A file's name may have 255 bytes.
std::string Versions::stem() const {
    constexpr std::size_t longest = 170;
    const std::string whole = lower_case(text_from(file_.stem()));
    return whole.substr(whole.size() - std::min(whole.size(), longest)) + '.';
}

fs::path Versions::path_of(const Version& version) const {
    std::string date = version.date;
    std::ranges::replace(date, ' ', '_');
    std::ranges::replace(date, ':', '-');
    return folder_ / fmt::format("{}{}.{}.{}.{:016x}{}", stem(), version.serial, date,
                                 reason_words.at(static_cast<std::size_t>(version.reason)),
                                 version.fingerprint, lower_case(text_from(file_.extension())));
}

std::optional<std::string> Versions::present() const {
    return file_exists(file_) ? std::optional{read_start(file_, largest_scene + 1)} : std::nullopt;
}

std::vector<Version> Versions::list() const {
    const std::string start = stem();
    const std::string end = lower_case(text_from(file_.extension()));
    std::vector<Version> versions;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator{folder_, missing}) {
        const std::string name = text_from(entry.path().stem());
        if (name.starts_with(start) && text_from(entry.path().extension()) == end) {
            if (auto version = version_named(std::string_view{name}.substr(start.size()))) {
                version->path = entry.path();
                versions.push_back(std::move(*version));
            }
        }
    }
    std::ranges::sort(versions, std::greater{}, [](const Version& each) {
        return std::pair{each.serial, each.fingerprint};
    });
    return versions;
}

std::optional<Version> Versions::with(std::uint64_t fingerprint) const {
    const std::vector<Version> versions = list();
    const auto found = std::ranges::find(versions, fingerprint, &Version::fingerprint);
    return found != versions.end() ? std::optional{*found} : std::nullopt;
}

bool Versions::is_cut_short(std::string_view bytes) const {
    const std::vector<Version> versions = list();
    return !versions.empty() && !with(fingerprint_of(bytes)) &&
           versions.front().text().value_or("").starts_with(bytes);
}

Version Versions::add(std::string_view text, Reason reason, const fs::path& dated_by) const {
    const std::vector<Version> versions = list();
    const auto twin = with(fingerprint_of(text));
    const bool twin_is_whole = twin && twin->text();
    // An admin has been told the number of one that was replaced.
    if (twin_is_whole && (twin->reason == Reason::replaced
                              ? reason == Reason::replaced
                              : twin->reason == reason && twin->path == versions.front().path)) {
        return *twin;
    }
    Version version{.serial = versions.empty() ? 1 : versions.front().serial + 1,
                    .date = dated_by.empty() ? time_now() : time_written(dated_by),
                    .reason = reason,
                    .fingerprint = fingerprint_of(text)};
    version.path = path_of(version);
    replace_file(version.path, text, Backup::none);
    if (twin && !(twin_is_whole && twin->reason == Reason::replaced)) {
        remove_file(twin->path);
    }
    return version;
}

Version Versions::keep(std::string_view text, Reason reason) const {
    take_in_backup();
    Version version = add(text, reason, {});
    prune();
    return version;
}

void Versions::take_in(const fs::path& path, Reason reason) const {
    add(read_start(path, largest_scene), reason, path);
}

bool Versions::write(std::string_view text, Reason reason, Backup backup) const {
    const std::optional<std::string> old = present();
    take_in_backup();
    const bool is_damaged = old && (old->empty() || is_cut_short(*old));
    if (old && !old->empty() && old->size() <= largest_scene && old != text) {
        if (const auto kept = with(fingerprint_of(*old)); !kept || !kept->text()) {
            add(*old, kept ? kept->reason : Reason::found, file_);
        }
    }
    add(text, reason, {});
    const bool spares_backup =
        is_damaged || (old == text && file_exists(with_suffix(file_, ".bak")));
    replace_file(file_, text, spares_backup ? Backup::none : backup);
    prune();
    return old && !is_damaged && backup == Backup::keep;
}

void Versions::relabel(std::uint64_t fingerprint, Reason reason) const {
    if (auto version = with(fingerprint)) {
        version->reason = reason;
        move_file(version->path, path_of(*version));
    }
}

void Versions::drop(std::uint64_t fingerprint) const {
    if (const auto version = with(fingerprint); version && version->reason != Reason::replaced) {
        remove_file(version->path);
    }
}

// Troupe 1.0.0 kept nothing else.
void Versions::take_in_backup() const {
    const fs::path backup = with_suffix(file_, ".bak");
    if (std::error_code missing; fs::is_regular_file(backup, missing) && list().empty()) {
        take_in(backup, Reason::saved);
    }
}

void Versions::prune() const {
    std::array<std::size_t, reason_words.size()> counts{};
    for (const Version& version : list()) {
        if (++counts.at(static_cast<std::size_t>(version.reason)) > quota) {
            // One that cannot go now is no reason to call the write a failure.
            std::error_code next_time;
            fs::remove(version.path, next_time);
        }
    }
}

} // namespace troupe::scene_io
