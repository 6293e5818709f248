#include "stage/action/words.hpp"

#include "base/number.hpp"

namespace troupe::stage {
namespace {

constexpr std::string_view before_time = "in ";

} // namespace

std::string page_in(std::string_view word) {
    return std::string{word == first_page ? "" : word};
}

TimeRange time_in(std::string_view word) {
    const std::size_t dash = word.find('-');
    const Time least{*to_number<Time::rep>(word.substr(0, dash))};
    return {least, dash == std::string_view::npos
                       ? least
                       : Time{*to_number<Time::rep>(word.substr(dash + 1))}};
}

Speed pace_in(std::string_view word) {
    const auto exact = to_number<double>(word);
    return exact ? Speed{Gait::exact, *exact} : Speed{word == "run" ? Gait::run : Gait::walk};
}

std::optional<Time> time_in_pace(std::string_view word) {
    if (!word.starts_with(before_time)) {
        return std::nullopt;
    }
    return time_in(word.substr(before_time.size())).least;
}

std::string pace_of_time(Time time) {
    return std::string{before_time} + std::to_string(time.count());
}

routes::Action step_that_plays(std::string script) {
    return {.name = "play", .words = {std::move(script)}, .is_step = true};
}

} // namespace troupe::stage
