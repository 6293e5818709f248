#pragma once

#include "stage/scene/change.hpp"

#include <array>
#include <memory>
#include <unordered_map>

namespace troupe::stage {

/// What one command has changed, as far as other admins care. Records are named as in a reply,
/// without colours: `NPC 4`.
struct Footprint {
    /// It loaded a scene or took a load back, or it removed NPCs and was no undo.
    bool concerns_all = false;
    std::vector<std::string> records; ///< None for a load.
    /// Those of them that each other admin was the last to change.
    std::map<routes::PlayerId, std::vector<std::string>> overwritten;
};

/// Whose command made a change.
struct Author {
    routes::PlayerId id{};
    std::string command; ///< As typed, without `/npc`.
    std::string name;
    Footprint* footprint = nullptr; ///< It is filled in, unless it is null.
};

/// Who was the last to change each record. Beyond a limit, it forgets the oldest.
class Editors {
public:
    struct Editor {
        routes::PlayerId id{};
        std::string name;
        std::uint64_t serial = 0; ///< That of the change.
    };

    /// For a change that has been written. Returns its serial, which grows.
    std::uint64_t note(const Author& author, const Change& change, bool is_undo = false);

    /// Null if that is not known.
    [[nodiscard]] const Editor* last_to_change(const std::string& record) const;
    /// Whoever else has last changed anything after that serial, or null.
    [[nodiscard]] const Editor* last_beside(routes::PlayerId admin, std::uint64_t serial) const;

private:
    using Shared = std::shared_ptr<const Editor>;

    void remember(std::string record, const Shared& editor);

    std::unordered_map<std::string, Shared> recent_;
    std::unordered_map<std::string, Shared> older_;
    Shared loader_; ///< Of all that the last load made, and nobody has changed since.
    std::array<Shared, 2> latest_; ///< Two different admins, the later first.
    std::uint64_t serial_ = 0;
};

} // namespace troupe::stage
