#include "stage/history.hpp"

#include <algorithm>

namespace troupe::stage {
namespace {

constexpr std::size_t most_steps = 50;
// These two bound the memory: a load of a large scene holds two copies of a whole stage.
constexpr std::size_t most_records = 200'000;
constexpr std::size_t most_admins = 32;

std::size_t records_in(const History::Steps& steps) {
    std::size_t records = 0;
    for (const History::Step& step : steps) {
        records += step.change.weight();
    }
    return records;
}

} // namespace

void History::record(const Author& author, Change change) {
    Own& own = of(author.id);
    own.undone.clear();
    const std::uint64_t serial = editors_.note(author, change);
    own.done.push_back({author.command, std::move(change), serial});
    while (own.done.size() > most_steps ||
           (own.done.size() > 1 && records_in(own.done) > most_records)) {
        own.done.pop_front();
    }
}

History::Own& History::of(routes::PlayerId admin) {
    if (const auto known = std::ranges::find(admins_, admin, &Own::id); known != admins_.end()) {
        admins_.splice(admins_.begin(), admins_, known);
    } else {
        admins_.push_front({.id = admin});
        admins_.resize(std::min(admins_.size(), most_admins));
    }
    return admins_.front();
}

} // namespace troupe::stage
