#pragma once

#include "base/value.hpp"
#include "routes/live_cast.hpp"
#include "stage/scene/names.hpp"
#include "stage/scene/scene.hpp"
#include "stage/wording/reply.hpp"

/// The one place in which `<who>`, `<player>` and `<where>` get their meaning.
namespace troupe::stage {

/// What the words are read against.
struct Naming {
    const Scene& scene;
    /// Null in a file, whose scene is not running.
    const routes::LiveCast* cast = nullptr;
    /// Who typed them, for `me`, `here`, `there` and `this`. Null if that is nobody who stands.
    const routes::Player* admin = nullptr;
    std::optional<NpcNumber> self;          ///< `this`, where nobody types.
    std::optional<routes::PlayerId> player; ///< `player`
    bool is_step = false; ///< Then the start of a name will not do, since anyone may be on.
};

/// What words name, or why they name nothing.
template <class Thing>
struct Named {
    std::optional<Thing> thing;
    Objection objection;
};

/// Where a `<where>` is now, and who it is if it is a person.
struct Whereabouts {
    Vector position;
    /// How the admin faces for `here`, the person faces, or a place has one stand.
    std::optional<double> yaw;
    std::variant<std::monostate, NpcNumber, routes::PlayerId> person;
    std::string place; ///< Its key, if it is one.
    std::string shown; ///< For a reply, marked.
};

/// Each once, in the order of their numbers. Only `all` may give none.
Named<NpcList> find_who(const Naming& naming, const Words& who);
/// Refuses words that name more NPCs than one.
Named<NpcNumber> find_one(const Naming& naming, const Words& who);

Named<routes::PlayerId> find_player(const Naming& naming, const Value& player);
Named<Whereabouts> find_where(const Naming& naming, const Value& where);

/// Whom NPCs remember under that word. It is a `<player>`, or the whole name of one who is not on.
Named<std::string> find_character(const Naming& naming, const std::string& word);

} // namespace troupe::stage
