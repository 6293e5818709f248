#pragma once

#include "routines/habits/sandbox.hpp"

#include <utility>
#include <vector>

namespace troupe::routines {

class Visit;

/// One `.lua` file of a pack.
struct HabitFile {
    std::string pack;
    bool high_priority = false;
    std::string name; ///< With its `.lua`.
    std::string source;
    std::string trouble;               ///< Why it could not be read, or "".
    std::vector<std::string> warnings; ///< Lines of a reply. It is used all the same.

    /// `base/AI/high_priority/sleep.lua`
    [[nodiscard]] std::string path() const {
        return pack + (high_priority ? "/AI/high_priority/" : "/AI/") + name;
    }
};

/// The files of the pack `base`, which are built into the library.
std::vector<HabitFile> base_pack();

class Habit {
public:
    static constexpr int most_failures = 3;

    explicit Habit(HabitFile file) : file_{std::move(file)} {}

    [[nodiscard]] const HabitFile& file() const { return file_; }
    /// A file with no code in it is there only to disable another pack's.
    [[nodiscard]] bool has_code() const;
    [[nodiscard]] bool is_switched_off() const { return failures_ >= most_failures; }
    [[nodiscard]] int failures() const { return failures_; }
    /// The first, with file and line. Empty if there has been none.
    [[nodiscard]] const std::string& error() const { return error_; }
    /// Whether it has an error, the first time that it is asked after that.
    bool take_news_of_error() { return !error_.empty() && !std::exchange(error_told_, true); }
    [[nodiscard]] std::string_view printed() const {
        return sandbox_ ? sandbox_->printed : std::string_view{};
    }

    /// Does nothing the second time. A file that does not compile is switched off.
    void compile();

    struct Run {
        bool succeeded = false;
        std::size_t steps = 0;
    };
    /// Compiles it first, if need be.
    Run run(Visit& visit);

private:
    void note(const Sandbox::Failure& failure, int failures);

    HabitFile file_;
    bool compiled_ = false;
    std::unique_ptr<Sandbox> sandbox_; ///< Null unless it can run.
    int failures_ = 0;
    std::string error_;
    bool error_told_ = false;
};

/// Of files with the same tier and name, the last counts. The high tier comes first.
std::vector<Habit> habits_from(std::vector<HabitFile> files);

} // namespace troupe::routines
