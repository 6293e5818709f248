#include "scene_io/remarks.hpp"

#include <algorithm>

namespace troupe::scene_io {

void Remarks::add(std::size_t line, const Reply& reply) {
    if (reply.kind == Reply::Kind::error) {
        keep(errors_, line, reply.lines.front());
    } else if (reply.kind == Reply::Kind::warning) {
        for (const std::string& text : reply.lines) {
            if (std::ranges::find(warnings_, text, &ByLine::value_type::second) ==
                warnings_.end()) {
                keep(warnings_, line, text);
            }
        }
    }
}

void Remarks::add_for_line(std::size_t line, const Reply& warnings) {
    for (const std::string& text : warnings.lines) {
        if (std::ranges::count(warnings_, ByLine::value_type{line, text}) == 0) {
            keep(warnings_, line, text);
        }
    }
}

void Remarks::keep(ByLine& remarks, std::size_t line, const std::string& text) {
    remarks.emplace(line, text);
    if (remarks.size() > most_shown + 1) {
        remarks.erase(std::prev(remarks.end()));
    }
}

Reply Remarks::reply() const {
    Reply reply;
    for (const auto& [line, text] : has_errors() ? errors_ : warnings_) {
        reply.kind = has_errors() ? Reply::Kind::error : Reply::Kind::warning;
        if (reply.lines.size() == most_shown) {
            reply.add("There are more after these");
            break;
        }
        const std::string where = line == whole_file ? file_ : fmt::format("{}:{}", file_, line);
        reply.add(fmt::format("{}: {}", mark(where), text));
    }
    return reply;
}

} // namespace troupe::scene_io
