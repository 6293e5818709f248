#pragma once

#include "commands/stage/scene.hpp"
#include "routes/direction.hpp"

namespace troupe::commands {

struct RouteEdit {
    routes::RouteId id{};
    routes::Route after;
    bool recorded = false; ///< A waypoint was edited, if only to what it was.
    routes::Route before;
};

struct NpcEdit {
    routes::NpcNumber number{};
    std::optional<routes::Npc> after;
    routes::direction::Intent intent;
    /// The leader that this change removes, and whose place on its route this NPC takes.
    std::optional<routes::NpcNumber> succeeds;
    std::optional<routes::Npc> before;
};

/// Of one record in a table of the town or the story.
template <class Key, class Record>
struct Edit {
    Key key;
    std::optional<Record> after;
    std::optional<Record> before;
};

/// Of something that a scene has just one of.
template <class Record>
struct Swap {
    Record after;
    Record before;
};

/// For the tables that store no plain record.
template <class Record>
std::optional<Record> unless_plain(Record record) {
    return record == Record{} ? std::nullopt : std::optional{std::move(record)};
}

/// The records that one command touches, each at most once. The command says what they are
/// `after` it, and `write` fills in what they were `before`.
struct Change {
    std::vector<RouteEdit> routes;
    std::vector<NpcEdit> npcs;
    /// The touched NPCs start again with new bodies, however like the old ones they are.
    bool fresh_start = false;

    std::vector<Edit<std::string, routines::Place>> places;
    std::vector<Edit<routes::NpcNumber, routines::Routine>> routines;
    std::vector<Edit<routes::NpcNumber, routines::Conversation>> conversations;
    std::vector<Edit<routes::NpcNumber, routines::Person>> people;
    std::vector<Edit<std::string, std::string>> variables;
    std::vector<Edit<std::string, routines::Quest>> quests;
    std::vector<Edit<routes::NpcNumber, std::string>> modes;
    std::vector<Edit<routes::NpcNumber, routines::Household>> households;
    std::optional<Swap<routines::Timekeeping>> timekeeping;
    std::optional<Swap<routines::Clock>> clock;
    /// The names of the scenes that the stage is playing. They are the stage's, and are not saved.
    std::optional<Swap<std::set<std::string>>> titles;
    bool walk = false; ///< Setting the clock is no cut.

    /// How many records it holds, counting each waypoint and rule.
    [[nodiscard]] std::size_t weight() const;
    [[nodiscard]] bool empty() const { return weight() == 0; }
};

/// Calls `visit` for each table of the town and the story: with its member of `Change`, a function
/// that finds it in a scene, and what to call a record before its key.
void for_each_table(const auto& visit) {
    // clang-format off
    visit(&Change::places, [](auto& scene) -> auto& { return scene.town.places; }, "place");
    visit(&Change::routines, [](auto& scene) -> auto& { return scene.town.routines; },
          "the routine of NPC");
    visit(&Change::conversations, [](auto& scene) -> auto& { return scene.town.conversations; },
          "the talk of NPC");
    visit(&Change::variables, [](auto& scene) -> auto& { return scene.story.variables; },
          "variable");
    visit(&Change::quests, [](auto& scene) -> auto& { return scene.story.quests; }, "quest");
    visit(&Change::modes, [](auto& scene) -> auto& { return scene.story.modes; },
          "the profile of NPC");
    visit(&Change::people, [](auto& scene) -> auto& { return scene.town.people; },
          "the life of NPC");
    visit(&Change::households, [](auto& scene) -> auto& { return scene.story.households; },
          "the home and job of NPC");
    // clang-format on
}

void write(Change& change, Scene& scene);
/// The same with less copying, where nobody needs the change afterwards.
void write_for_good(Change change, Scene& scene);

/// What takes a change that has been written back again.
Change reversed(const Change& change);

/// The change that turns `from` into `to` and starts all of it anew.
Change replacement(const Scene& from, const Scene& to);
/// The same, but it touches only what differs, and leaves the rest running.
Change difference(const Scene& from, const Scene& to);

} // namespace troupe::commands
