#include "stage/editors.hpp"

namespace troupe::stage {
namespace {

struct Touched {
    std::string record;
    bool is_new = false;
};

std::vector<Touched> touched_by(const Change& change) {
    std::vector<Touched> touched;
    kinds::for_each([&]<class Kind>(Kind) {
        for (const Edit<Kind>& edit : change.of<Kind>()) {
            if (!edit.incidental && edit.after != edit.before) {
                touched.push_back({name_of_record<Kind>(edit.key), !edit.before});
            }
        }
    });
    if (change.timekeeping || change.clock) {
        touched.push_back({"the clock"});
    }
    return touched;
}

} // namespace

std::uint64_t Editors::note(const Author& author, const Change& change, bool is_undo) {
    const auto editor = std::make_shared<const Editor>(Editor{author.id, author.name, ++serial_});
    if (latest_[0] && latest_[0]->id != author.id) {
        latest_[1] = latest_[0];
    }
    latest_[0] = editor;

    Footprint unread;
    Footprint& footprint = author.footprint != nullptr ? *author.footprint : unread;
    footprint.concerns_all =
        change.is_load() || (!is_undo && !change.removed<kinds::Npcs>().empty());
    if (change.is_load()) {
        recent_.clear();
        older_.clear();
        loader_ = editor;
        return serial_;
    }
    for (auto& [record, is_new] : touched_by(change)) {
        const Editor* last = is_new ? nullptr : last_to_change(record);
        if (last != nullptr && last->id != author.id) {
            footprint.overwritten[last->id].push_back(record);
        }
        footprint.records.push_back(record);
        remember(std::move(record), editor);
    }
    return serial_;
}

void Editors::remember(std::string record, const Shared& editor) {
    constexpr std::size_t most_recent = 50'000;
    if (recent_.size() == most_recent) {
        // What is forgotten must not be put down to the load.
        loader_ = older_.empty() ? loader_ : nullptr;
        older_ = std::exchange(recent_, {});
    }
    recent_.insert_or_assign(std::move(record), editor);
}

const Editors::Editor* Editors::last_to_change(const std::string& record) const {
    for (const auto* editors : {&recent_, &older_}) {
        if (const Shared* editor = routines::find_in(*editors, record)) {
            return editor->get();
        }
    }
    return loader_.get();
}

const Editors::Editor* Editors::last_beside(routes::PlayerId admin, std::uint64_t serial) const {
    const Shared& other = latest_[latest_[0] && latest_[0]->id == admin ? 1 : 0];
    return other && other->serial > serial ? other.get() : nullptr;
}

} // namespace troupe::stage
