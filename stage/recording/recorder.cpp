#include "stage/recording/recorder.hpp"

#include "stage/scene/names.hpp"

namespace troupe::stage {

namespace {

/// With more, a server of many frames a second would only use more memory.
constexpr Time between_samples{25};
constexpr std::size_t most_typed = 20'000;

} // namespace

Recording* Recorder::of(routes::PlayerId admin) {
    const auto found = recordings_.find(admin);
    return found != recordings_.end() ? &found->second : nullptr;
}

void Recorder::begin(routes::PlayerId admin, Recording recording) {
    recording.start = cast_.now;
    recordings_.insert_or_assign(admin, std::move(recording));
    sample(admin);
}

void Recorder::note_step(routes::PlayerId admin, routines::Step step) {
    if (Recording* recording = of(admin); recording != nullptr && !recording->is_over) {
        recording->typed.push_back({cast_.now - recording->start, std::move(step)});
    }
}

void Recorder::sample() {
    for (const auto& [admin, recording] : recordings_) {
        sample(admin);
    }
}

void Recorder::sample(routes::PlayerId admin) {
    Recording& recording = recordings_.at(admin);
    const routes::Player* player = cast_.audience.find(admin);
    const auto possessed = cast_.possessed.find(admin);
    const bool is_route = std::holds_alternative<routes::RouteId>(recording.target);
    const Time time = cast_.now - recording.start;
    if (recording.is_over || time > longest_recording || player == nullptr ||
        !std::isfinite(length(player->placement.position)) ||
        (!is_route && possessed == cast_.possessed.end() &&
         (recording.stand_in.empty() || player->spectator))) {
        recording.is_in_take = false;
        return;
    }
    Placement placement = player->placement;
    std::string actor = recording.stand_in;
    if (possessed != cast_.possessed.end()) {
        // The host may take a frame to put the player there.
        placement.position = cast_.position_of(possessed->second);
        actor = is_route ? "" : lasting_name(cast_.records, possessed->second);
    }
    if (!std::exchange(recording.is_in_take, true) || recording.takes.back().actor != actor) {
        recording.takes.push_back({std::move(actor)});
    }
    std::vector<Sample>& samples = recording.takes.back().samples;
    if (samples.empty() || time - samples.back().time >= between_samples) {
        constexpr double off_the_ground = 24;
        const bool falls =
            !player->spectator && cast_.world.drop_at(placement.position).length > off_the_ground;
        samples.push_back(
            {time, placement, player->crouches, player->jumps, player->jumps || falls});
    }
}

std::optional<routes::PlayerId> Recorder::take_overdue(bool all) {
    for (auto& [admin, recording] : recordings_) {
        const routes::Player* player = cast_.audience.find(admin);
        const bool has_gone = recording.is_of_a_player && (player == nullptr || !player->admin);
        const bool is_full = cast_.now - recording.start >= longest_recording ||
                             recording.typed.size() >= most_typed;
        if (all || has_gone || (is_full && !recording.is_over)) {
            recording.is_over = true;
            return admin;
        }
    }
    return std::nullopt;
}

} // namespace troupe::stage
