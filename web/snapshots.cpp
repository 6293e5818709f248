#include "web/snapshots.hpp"

#include "web/json.hpp"

namespace troupe::web {

Parcel::Snapshot Snapshots::take() {
    using namespace std::chrono_literals;
    const Clock::time_point now = Clock::now();
    // A little under a tenth of a second, so that it is every second frame at 20 a second.
    due_ = now + 90ms;
    Parcel::Snapshot snapshot{game_.moment(), game_.inspect(limit_ + "live"),
                              game_.inspect("talk " + std::to_string(talk_seen_))};
    if (const Json talk = Json::parse(snapshot.talk); !talk.empty()) {
        talk_seen_ = talk.back().at("serial").get<std::uint64_t>();
    }
    Json revisions = Json::parse(game_.inspect("revisions"));
    const auto story = revisions.at("story_revision").get<std::uint64_t>();
    revisions.erase("story_revision");
    const std::string edit = text_of(revisions);
    // In a large town, habits change the story all the time.
    if (edit != edit_seen_ || (story != story_seen_ && now >= story_due_)) {
        snapshot.stage = game_.inspect(limit_ + "stage");
        edit_seen_ = edit;
        story_seen_ = story;
        story_due_ = now + 1s;
    }
    if (std::exchange(ground_seen_, snapshot.moment.ground_revision) !=
        snapshot.moment.ground_revision) {
        snapshot.ground = game_.ground();
    }
    return snapshot;
}

} // namespace troupe::web
