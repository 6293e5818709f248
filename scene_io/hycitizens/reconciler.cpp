#include "scene_io/hycitizens/reconciler.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace troupe::scene_io::hycitizens {
namespace {

std::string shown(const std::string& words) {
    return mark(words.empty() ? "none" : printable(words, 100));
}

} // namespace

bool Reconciler::takes(const Item& item, const std::string& field,
                       const std::optional<std::string>& standing, const std::string& says,
                       bool is_plain) {
    const Memory::Values& earlier = memory_.values(item.id, field);
    const bool file_changed = !earlier.empty() && earlier.back() != says;
    // An undo, or an older scene, brings back what an earlier import said.
    const bool is_untouched = standing && std::ranges::count(earlier, *standing) > 0;
    const bool is_first = earlier.empty() && is_plain;
    if (standing && is_first) {
        memory_.note(item.id, field, *standing);
    }
    memory_.note(item.id, field, says);
    if (!standing || standing == says || is_first) {
        return standing != says;
    }
    if (!file_changed && !is_untouched) {
        kept_.add(fmt::format("{} keeps its {}, {}, where the file has {}", item.label, field,
                              shown(*standing), shown(says)));
        return false;
    }
    replaced_.append({is_untouched ? Reply::Kind::ok : Reply::Kind::warning,
                      {fmt::format("{}: the file changed its {} to {}, from {}{}", item.label,
                                   field, shown(says), shown(*standing),
                                   is_untouched ? "" : ", which an admin had set")}});
    return true;
}

void Reconciler::note_presence(const Item& item, bool is_on_stage) {
    if (!memory_.knows(item.id)) {
        return;
    }
    is_repeated_ = is_repeated_ || is_on_stage;
    if (!is_on_stage) {
        returned_.append(Reply::warning(item.label + " was gone from the stage, and is back"));
    }
}

Reply Reconciler::report() const {
    Reply reply = replaced_;
    reply.append(is_repeated_ ? returned_ : Reply{});
    reply.append(kept_);
    return reply;
}

} // namespace troupe::scene_io::hycitizens
