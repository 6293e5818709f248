#pragma once

#include "commands/option.hpp"

/// The options `at` and `there`, for any record that has a position.
namespace troupe::commands {

ValueSyntax position_syntax();

/// Where the value of `at` is, if a scene can hold that.
stage::Named<stage::Whereabouts> find_position(const Call& call, const Value& where);

/// `at`, which takes any `<where>` though `plain` sets only a `Vector`, and then `there`. A draft
/// that has been given `there` has been given `at` too.
template <class Record>
Options<Record> at_and_there(Option<Record> plain) {
    const auto set = [set_vector = plain.set](Draft<Record>& draft, const Value& value,
                                              const Call& call) -> Verdict {
        if (std::holds_alternative<Vector>(value)) {
            draft.where.reset();
            return set_vector(draft, value, call);
        }
        stage::Named<stage::Whereabouts> found = find_position(call, value);
        if (!found.thing) {
            return found.objection;
        }
        draft.where = found.thing;
        draft.given.emplace_back("at");
        return set_vector(draft, found.thing->position, call);
    };
    plain.set = set;
    return {std::move(plain),
            {{"there", {}, "The same for the floor under your crosshair"},
             [set](Draft<Record>& draft, const Value&, const Call& call) {
                 return set(draft, Keyword{"there"}, call);
             }}};
}

} // namespace troupe::commands
