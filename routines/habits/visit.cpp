#include "routines/habits/visit.hpp"

#include "routines/spelling.hpp"

namespace troupe::routines {

using routes::NpcNumber;

std::string Visit::own_place(NpcNumber whose, std::string_view which) {
    if (which == "current") {
        return community_.location_of(whose);
    }
    if (which != "home" && which != "work") {
        throw HabitError{R"(a building is "home", "work" or "current")"};
    }
    const Household household = community_.household(whose);
    return which == "home" ? household.home : household.job;
}

std::string Visit::building(NpcNumber whose, std::string_view which) {
    const std::string key = own_place(whose, which);
    const std::vector<std::string>& tags = record_in(community_.town().places, key).tags;
    const std::string& word = tags.empty() ? key : tags.front();
    give_word(word, key, (which == "home" ? 0 : which == "work" ? 1 : 2) + (whose == npc_ ? 0 : 3));
    return word;
}

void Visit::give_word(const std::string& word, const std::string& place, int rank) {
    Meaning& meaning = meanings_[word];
    meaning = {rank < meaning.rank ? place : meaning.place, std::min(rank, meaning.rank), place,
               line_};
}

std::string Visit::resolve(NpcNumber whose, const std::string& word,
                           std::optional<GameTime> open_at) {
    if (const Meaning* meant = find_in(meanings_, word)) {
        return meant->line == line_ ? meant->latest : meant->place;
    }
    const auto& places = community_.town().places;
    const auto has_tag = [&](const std::string& key) {
        return std::ranges::count(record_in(places, key).tags, word) > 0;
    };
    if (places.contains(word) && !has_tag(word)) {
        return word;
    }
    if (community_.directory().tagged(word).empty()) {
        return word == "home" || word == "work" || word == "current" ? own_place(whose, word) : "";
    }
    const auto [home, job] = community_.household(whose);
    for (const std::string& own : {home, job}) {
        if (has_tag(own) && places.at(own).tags.front() == word) {
            return own;
        }
    }
    Directory::Search search{community_.position_of(whose), open_at};
    community_.directory().look_among(word, search);
    effort_ += search.looked_at;
    return search.nearest != nullptr ? *search.nearest : "";
}

std::string Visit::find_nearby(const std::string& from, const std::vector<std::string>& tags) {
    const Place* start =
        find_in(community_.town().places, from.empty() ? "" : resolve(npc_, from, std::nullopt));
    Directory::Search search{
        start != nullptr ? start->centre.position : community_.position_of(npc_), community_.now()};
    for (const std::string& tag : tags) {
        community_.directory().look_among(tag, search);
    }
    effort_ += search.looked_at;
    if (search.nearest == nullptr) {
        return {};
    }
    give_word(*search.nearest, *search.nearest, -1);
    return *search.nearest;
}

void Visit::go_to(const std::string& where, double until) {
    const GameTime now = community_.now();
    if (std::string place = plan_ ? "" : resolve(npc_, where, now); !place.empty()) {
        const double milliseconds =
            std::clamp(until * 3600e3, 0.0, static_cast<double>(end_of_time.count()));
        // A plan that has already expired would be made again in every frame.
        plan_ = {std::move(place), "", now,
                 std::max(GameTime{std::llround(milliseconds)}, now + one_minute)};
    }
}

void Visit::add_schedule_entry(NpcNumber whose, Hours hours, Weekdays days,
                               const std::string& where) {
    constexpr std::size_t longest_in_id = 200;
    const auto clock_digits = [](GameTime hour) {
        return std::to_string(10'000 + hour / one_hour * 100 + hour % one_hour / one_minute)
            .substr(1);
    };
    Rule rule{.times = {hours, days}, .destination = {resolve(whose, where, std::nullopt)}};
    rule.id = std::string{habit_rule_prefix} + where.substr(0, longest_in_id) + '-' +
              clock_digits(hours.from) + '-' + clock_digits(hours.to) + '-' + std::to_string(days);
    if (!rule.destination.place.empty() && days != 0) {
        community_.add_rule(whose, std::move(rule));
    }
}

} // namespace troupe::routines
