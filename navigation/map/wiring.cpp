#include "navigation/map/wiring.hpp"

#include "base/text.hpp"

namespace troupe::navigation {
namespace {

Switch switch_of_sensor(int model, const Mover& mover) {
    Switch sensor;
    sensor.model = model;
    sensor.box = mover.sensor;
    sensor.pause = 2 * mover.travel() + mover.wait;
    return sensor;
}

} // namespace

Wiring::Wiring(const Contents& contents, const Movers& movers, Effort& effort)
    : effort_{effort}, nodes_(contents.entities().size()) {
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        const Entity& entity = contents[index];
        const Mover* mover = movers.contains(index) ? &movers.at(index) : nullptr;
        nodes_[index].leader = mover != nullptr ? mover->leader : index;
        nodes_[index].signals = signals_of(entity, mover, contents.rules());
        Node& team = nodes_[nodes_[index].leader];
        // A team has one name: the last that any of it was given.
        if (const std::string_view name = entity.text("targetname"); !name.empty()) {
            team.name = name;
            bearers_[lower_case(name)].push_back(index);
        }
        if (mover != nullptr && !mover->sensor.empty() && !team.sensor) {
            team.sensor = switch_of_sensor(entity.model, *mover);
        }
        for (const Signals::Target& target : nodes_[index].signals.targets) {
            senders_[target.name].push_back({nodes_[index].leader, target.delay});
        }
        // An inactive leader holds its whole team.
        if (mover == nullptr || team.signals.heeds_name) {
            for (const Switch& control : nodes_[index].signals.switches) {
                team.sources.push_back({index, control});
            }
        }
    }
}

Causes Wiring::causes_of(std::size_t entity, Certainty least) const {
    Causes causes;
    std::vector<Sender> queue{{nodes_[entity].leader, 0}};
    std::set<std::size_t> seen{nodes_[entity].leader};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Sender hearer = queue[next];
        const Node& node = nodes_[hearer.node];
        add_causes(hearer, next == 0, causes);
        const auto found = senders_.find(lower_case(node.name));
        if (!node.signals.heeds_name || found == senders_.end()) {
            continue;
        }
        for (const Sender& sender : found->second) {
            effort_.count_link();
            if (nodes_[sender.node].signals.passes_on >= least && seen.insert(sender.node).second) {
                queue.push_back({sender.node, hearer.delay + sender.delay});
            }
        }
    }
    return causes;
}

void Wiring::add_causes(const Sender& sender, bool is_first, Causes& causes) const {
    const Node& node = nodes_[sender.node];
    const auto add = [&](Causes::Source source) {
        effort_.count_link();
        source.control.delay = sender.delay;
        causes.sources.push_back(source);
    };
    std::ranges::for_each(node.sources, add);
    if (node.sensor && !is_first) {
        add({sender.node, *node.sensor});
    }
    causes.period = std::max(causes.period, node.signals.period);
    causes.at_start = causes.at_start || node.signals.fires_at_start;
}

const std::string& Wiring::name_of(std::size_t entity) const {
    return nodes_[nodes_[entity].leader].name;
}

std::span<const std::size_t> Wiring::targets_of(const Entity& entity) const {
    const auto found = bearers_.find(lower_case(entity.text("target")));
    return found != bearers_.end() ? found->second : std::span<const std::size_t>{};
}

} // namespace troupe::navigation
