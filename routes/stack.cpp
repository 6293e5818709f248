#include "routes/stack.hpp"

namespace troupe::routes {
namespace {

Motion shifted(Motion motion, Time by) {
    if (auto* wait = std::get_if<Wait>(&motion)) {
        wait->until += by;
    }
    return motion;
}

} // namespace

void Stack::add(Directive directive, Motion& running, Time now) {
    const auto rank = [](const Layer& layer) { return layer.directive.index(); };
    cover(running, now);
    above_.remove_if([&](const Layer& layer) { return rank(layer) == directive.index(); });
    above_.push_front({{}, std::move(directive)});
    above_.sort([&](const Layer& a, const Layer& b) { return rank(a) > rank(b); });
    uncover(running, now);
}

void Stack::remove_holds(Motion& running, Time now) {
    cover(running, now);
    above_.remove_if(holds_still);
    uncover(running, now);
}

void Stack::cover(Motion& running, Time now) {
    top().motion = shifted(running, -now);
}

void Stack::uncover(Motion& running, Time now) {
    running = shifted(top().motion, now);
}

} // namespace troupe::routes
