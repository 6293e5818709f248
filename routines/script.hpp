#pragma once

#include "routes/action.hpp"
#include "routines/condition.hpp"

#include <memory>
#include <vector>

namespace troupe::routines {

constexpr std::size_t most_scripts = 1000;
constexpr std::size_t most_steps = 1000;
/// Of all steps as a scene has them. With more, a scene could grow too large to be loaded.
constexpr std::size_t most_bytes_of_steps = std::size_t{6} * 1024 * 1024;

struct Step {
    bool meanwhile = false; ///< The next does not wait for it.
    Condition condition;
    routes::Action action;

    bool operator==(const Step&) const = default;
};

/// A step that the versions of a script share, so that an edit copies little, and a run can tell
/// which steps are still the ones that it knows.
struct SharedStep {
    std::shared_ptr<const Step> step;
    std::size_t bytes = 0; ///< Of its line in a scene.

    /// `line` is the step as a scene has it, without its line feed.
    static SharedStep of(Step step, std::string_view line) {
        return {std::make_shared<const Step>(std::move(step)), line.size() + 1};
    }

    bool operator==(const SharedStep& other) const {
        return step == other.step || *step == *other.step;
    }
    const Step* operator->() const { return step.get(); }
};

/// It has at least one step.
struct Script {
    std::vector<SharedStep> steps;
    bool repeats = false;
    bool picks = false;    ///< It plays one step by chance, in place of all.
    std::size_t bytes = 0; ///< The sum of its steps'.

    bool operator==(const Script& other) const {
        return steps == other.steps && repeats == other.repeats && picks == other.picks;
    }
};

} // namespace troupe::routines
