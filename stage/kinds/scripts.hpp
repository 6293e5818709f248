#pragma once

#include "stage/kinds/record_kind.hpp"

namespace troupe::stage::kinds {

struct Scripts : RecordKind<std::string, routines::Script> {
    static constexpr std::string_view noun = "script";
    static auto& table(auto& scene) { return scene.town.scripts; }
    static int version_for(const Record& /*script*/) { return 2; }
    static std::size_t weight(const Record& script) { return script.steps.size() / 16; }

    static void mentions(const Record& script, const auto& visit) {
        for (const routines::SharedStep& step : script.steps) {
            visit(step->condition);
            visit(step->action);
        }
    }
    // A step that stays as it is remains shared.
    static void mentions(Record& script, const auto& visit) {
        for (routines::SharedStep& shared : script.steps) {
            routines::Step step = *shared.step;
            visit(step.condition);
            visit(step.action);
            if (step != *shared.step) {
                shared.step = std::make_shared<const routines::Step>(std::move(step));
            }
        }
    }
};

struct Triggers : RecordKind<routines::TriggerId, routines::Trigger> {
    static constexpr std::string_view noun = "trigger";
    static auto& table(auto& scene) { return scene.town.triggers; }
    static int version_for(const Record& /*trigger*/) { return 2; }

    static void mentions(auto& trigger, const auto& visit) {
        visit(trigger.event);
        visit(trigger.condition);
        visit(trigger.action);
    }
    static void inherit(Record& trigger, const Record& standing) {
        trigger.enabled = standing.enabled;
    }
};

} // namespace troupe::stage::kinds
