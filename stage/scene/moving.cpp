#include "stage/scene/moving.hpp"

#include "base/match.hpp"
#include "base/number.hpp"
#include "base/value.hpp"
#include "stage/scene/change.hpp"

namespace troupe::stage {
namespace {

/// Takes `from` to `to`, and all else along with it.
struct Shift {
    Placement from;
    Placement to;
    std::optional<Vector>& too_far;

    void operator()(Vector& position) const {
        const Vector way = position - from.position;
        const Vector turn = heading(to.yaw - from.yaw);
        position = to_thousandths(to.position + Vector{way.x * turn.x - way.y * turn.y,
                                                       way.x * turn.y + way.y * turn.x, way.z});
        if (std::max({std::abs(position.x), std::abs(position.y), std::abs(position.z)}) >
            farthest_coordinate) {
            too_far = position;
        }
    }
    void operator()(double& yaw) const {
        yaw = normal_yaw(to_thousandths(normal_yaw(normal_yaw(yaw) - from.yaw + to.yaw)));
    }
    void operator()(routes::Action& action) const {
        if (action.name == "turn") {
            double yaw = *to_number<double>(action.words.front());
            (*this)(yaw);
            action.words.front() = fmt::to_string(yaw + 0.0);
        }
        match(
            action.where, [this](Vector& position) { (*this)(position); },
            [this](Placement& placement) {
                (*this)(placement.position);
                (*this)(placement.yaw);
            },
            [](auto&) {});
    }
    template <class Value>
    void operator()(std::optional<Value>& value) const {
        if (value) {
            (*this)(*value);
        }
    }
};

} // namespace

Verdict move_scene(Scene& scene, const Placement& first_mark) {
    if (scene.cast.empty()) {
        return Objection{"The scene has no NPC by which to place it",
                         "Merge it as it is, without the last word"};
    }
    const Placement& first = scene.cast.begin()->second.mark;
    std::optional<Vector> too_far;
    const Shift shift{{first.position, normal_yaw(first.yaw)}, first_mark, too_far};
    Change change;
    kinds::for_each([&]<class Kind>(Kind) {
        for (std::pair<typename Kind::Key, typename Kind::Record> entry : Kind::table(scene)) {
            Kind::placements(entry.second, shift);
            Kind::mentions(entry.second, Overloaded{[&](routes::Action& action) { shift(action); },
                                                    [](auto&) {}});
            change.put<Kind>(std::move(entry.first), std::move(entry.second));
        }
    });
    if (too_far) {
        return Objection{
            fmt::format("That would put a part of it at {}, which is too far out", mark(*too_far)),
            fmt::format("Coordinates go from {} to {}", mark(-farthest_coordinate),
                        mark(farthest_coordinate))};
    }
    write_for_good(std::move(change), scene);
    return {};
}

} // namespace troupe::stage
