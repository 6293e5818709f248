#pragma once

#include "commands/command_table.hpp"
#include "scene_io/hycitizens/document.hpp"
#include "stage/stage.hpp"

namespace troupe::scene_io::hycitizens {

/// A copy of the stage's scene on which an import runs commands, so that it can make nothing that
/// an admin could not.
class Workshop {
public:
    Workshop(const commands::CommandTable& table, const stage::Stage& stage)
        : table_{table}, stage_{stage}, scene_{stage.scene()} {}

    [[nodiscard]] const stage::Scene& scene() const { return scene_; }
    [[nodiscard]] const stage::Stage& stage() const { return stage_; }
    /// The NPC's key, or what stands in for one in the names of its variables.
    [[nodiscard]] std::string key_of(routes::NpcNumber npc) const;
    /// What the report calls the NPC.
    [[nodiscard]] std::string label_of(routes::NpcNumber npc) const;

    /// Throws an `ImportError` at `source` if the command is refused.
    void run(const Node& source, const std::string& command);
    /// For what no command of a scene does.
    template <class Kind>
    void put(typename Kind::Key key, typename Kind::Record record) {
        stage::Change change;
        // A place at the origin may be plain, and is stored all the same.
        const bool goes =
            !std::is_same_v<Kind, stage::kinds::Places> && record == typename Kind::Record{};
        change.put<Kind>(std::move(key), goes ? std::nullopt : std::optional{std::move(record)});
        write_for_good(std::move(change), scene_);
    }

    /// Something at `source` was not carried over.
    void note_loss(const Node& source, const std::string& what);
    [[nodiscard]] const Reply& losses() const { return losses_; }

    /// Notes a `worldUUID`, if there is one.
    void note_world(const Node& uuid);
    [[nodiscard]] std::size_t world_count() const { return worlds_.size(); }

private:
    const commands::CommandTable& table_;
    const stage::Stage& stage_;
    stage::Scene scene_;
    Reply losses_;
    std::set<std::string> worlds_;
};

} // namespace troupe::scene_io::hycitizens
