#include "commands/positions.hpp"

#include "commands/checks.hpp"
#include "commands/references.hpp"

namespace troupe::commands {

ValueSyntax position_syntax() {
    return {Takes::position, "<x> <y> <z>"};
}

stage::Named<stage::Whereabouts> find_position(const Call& call, const Value& where) {
    stage::Named<stage::Whereabouts> found = find_where(naming_of(call), where);
    // A file's NPCs are nowhere until it is loaded.
    if (call.in_file() && !is_keyword(where) && (!found.thing || found.thing->place.empty())) {
        return {.objection = {fmt::format("The value {} for {} is no place of a line above",
                                          quote(words_of(where)), quote("at")),
                              "In a scene file it takes such a place, or three numbers"}};
    }
    if (!found.thing) {
        return found;
    }
    if (Verdict objection = check_position(found.thing->position)) {
        return {.objection = std::move(*objection)};
    }
    found.thing->position = to_thousandths(found.thing->position);
    return found;
}

} // namespace troupe::commands
