#pragma once

#include "scene_io/disk/files.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace troupe::scene_io {

/// One text that a file has had. All this stands in its name, so servers that share a folder need
/// no lock, and never write different texts under one name.
struct Version {
    /// Why it is kept. Each reason has its own quota, so that none pushes out another's.
    enum class Reason : std::uint8_t {
        saved,
        replaced, ///< Other work took its place.
        found,    ///< It was in the file, and Troupe had not written it.
        minor,    ///< Only its clock sets it apart.
        reduced,  ///< It was unsaved work, of which some has been removed since.
        settled,  ///< It was unsaved work, which has been saved since.
    };

    fs::path path;
    std::uint64_t serial = 0; ///< It grows with each version of the file.
    std::string date;         ///< In local time: `2026-01-31 18:05`.
    Reason reason{};
    std::uint64_t fingerprint = 0;

    /// Nothing if it has been damaged, or cannot be read.
    [[nodiscard]] std::optional<std::string> text() const;
};

/// The kept versions of one scene, recovery or story. What changes them throws `FileError`.
class Versions {
public:
    /// For each reason: the present one, and the ten before it.
    static constexpr std::size_t quota = 11;

    Versions(fs::path file, fs::path folder) : file_{std::move(file)}, folder_{std::move(folder)} {}

    [[nodiscard]] const fs::path& file() const { return file_; }
    /// The bytes in the file now, if there is one, up to one past the limit of a scene.
    [[nodiscard]] std::optional<std::string> present() const;

    /// The newest first.
    [[nodiscard]] std::vector<Version> list() const;
    [[nodiscard]] std::optional<Version> with(std::uint64_t fingerprint) const;
    /// Whether `bytes` are only the start of the newest version.
    [[nodiscard]] bool is_cut_short(std::string_view bytes) const;

    /// Makes `text` the newest version. One that has the same bytes is used again.
    Version keep(std::string_view text, Version::Reason reason) const;
    /// The same for what a file holds, with that file's date.
    void take_in(const fs::path& path, Version::Reason reason) const;
    /// Writes the file, once both what it holds and `text` are versions. With `Backup::keep`, other
    /// bytes that it held also stay as its `.bak`, unless they were cut short. True if the
    /// `.bak` then has the text before.
    bool write(std::string_view text, Version::Reason reason, Backup backup) const;
    /// Both do nothing if there is no such version. One that was replaced is not dropped.
    void relabel(std::uint64_t fingerprint, Version::Reason reason) const;
    void drop(std::uint64_t fingerprint) const;

private:
    [[nodiscard]] std::string stem() const;
    [[nodiscard]] fs::path path_of(const Version& version) const;
    /// It takes the date of `dated_by`, if that is not empty.
    Version add(std::string_view text, Version::Reason reason, const fs::path& dated_by) const;
    void take_in_backup() const;
    void prune() const;

    fs::path file_;
    fs::path folder_;
};

/// `from 2026-01-31 18:05`, and why it is kept, unless it was simply saved.
std::string describe(const Version& version);

} // namespace troupe::scene_io
