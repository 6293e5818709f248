#include "routines/variables.hpp"

#include <array>

namespace troupe::routines {

Variable::Variable(std::string_view lower_case_name) : name{lower_case_name} {
    struct Kept {
        std::string_view before;
        std::string_view after;
        Kind kind;
    };
    static constexpr std::array<Kept, 10> kept{{{"time.hour", "", Kind::hour},
                                                {"time.day", "", Kind::day},
                                                {"time.weekday", "", Kind::weekday},
                                                {"time.daypart", "", Kind::daypart},
                                                {"", ".location", Kind::location},
                                                {"", ".spot", Kind::spot},
                                                {"", ".destination", Kind::destination},
                                                {"", ".routinemode", Kind::routine_mode},
                                                {"quest.", ".state", Kind::quest_state},
                                                {"quest.", ".step", Kind::quest_step}}};
    if (const std::size_t colon = name.rfind(':'); colon != std::string::npos) {
        kind = Kind::personal;
        subject = name.substr(0, colon);
        return;
    }
    for (const auto& [before, after, its_kind] : kept) {
        if (name.size() < before.size() + after.size() || !name.starts_with(before) ||
            !name.ends_with(after)) {
            continue;
        }
        std::string between =
            name.substr(before.size(), name.size() - before.size() - after.size());
        if (between.empty() == after.empty() && between.find('.') == std::string::npos) {
            kind = its_kind;
            subject = std::move(between);
        }
    }
}

} // namespace troupe::routines
