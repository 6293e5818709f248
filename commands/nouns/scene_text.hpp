#pragma once

#include "commands/command.hpp"

/// A scene as the commands that rebuild it, one a line.
namespace troupe::commands {

/// All of it, with a blank line before each group.
std::string write_commands(const Scene& scene);

/// One record, and where it is.
template <class Kind>
struct Entry {
    const typename Kind::Key& key;
    const typename Kind::Record& record;
    const Scene& scene;
};

// The lines of each kind of record, which stand in the file of its noun.
std::string lines_of(Entry<kinds::Routes> entry);
std::string lines_of(Entry<kinds::Npcs> entry);
std::string lines_of(Entry<kinds::Places> entry);
std::string lines_of(Entry<kinds::Routines> entry);
std::string lines_of(Entry<kinds::Conversations> entry);
std::string lines_of(Entry<kinds::Variables> entry);
std::string lines_of(Entry<kinds::Quests> entry);
std::string lines_of(Entry<kinds::Modes> entry);
std::string lines_of(Entry<kinds::People> entry);
std::string lines_of(Entry<kinds::Households> entry);
std::string lines_of(Entry<kinds::Scripts> entry);
std::string lines_of(Entry<kinds::Triggers> entry);
/// With an empty record, the line forgets it.
std::string lines_of(Entry<kinds::Memories> entry);
/// Only the rules that habits have added.
std::string habit_lines_of(Entry<kinds::Routines> entry);
std::string lines_of(const routines::Timekeeping& timekeeping);
/// Nothing if the scene has no daily life, however long its clock has run.
std::string clock_lines(const Scene& scene);

} // namespace troupe::commands
