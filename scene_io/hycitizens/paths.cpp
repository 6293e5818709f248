// The patrol paths of a `data.json`.
#include "base/text.hpp"
#include "commands/nouns/route.hpp"
#include "commands/reply/values.hpp"
#include "scene_io/hycitizens/parts.hpp"

namespace troupe::scene_io::hycitizens {
namespace {

using namespace commands;
using routes::Route;
using routes::Waypoint;

std::string course_words(const Route& route) {
    std::string words;
    for (const Waypoint& waypoint : route.waypoints) {
        words += (words.empty() ? "" : ", ") + position_words(waypoint.position);
    }
    return words;
}

/// For a file with more or fewer waypoints than it had, where the stage has one for each that it
/// had. Those that the file has not moved stay as they stand.
std::vector<Waypoint> aligned(const Memory& memory, const Item& item, const Route& standing,
                              const Route& said) {
    std::vector<std::string> earlier;
    while (earlier.size() < standing.waypoints.size()) {
        earlier.push_back(memory.value(item.id, fmt::format("waypoint {}", earlier.size() + 1)));
    }
    Route route;
    std::vector<std::size_t> added;
    for (const Waypoint& waypoint : said.waypoints) {
        const auto same = std::ranges::find(earlier, position_words(waypoint.position));
        if (same == earlier.end()) {
            added.push_back(route.waypoints.size());
            route.waypoints.push_back(waypoint);
        } else {
            route.waypoints.push_back(standing.waypoints.begin()[same - earlier.begin()]);
            same->clear();
        }
    }
    // An id that the standing route has would pass for that waypoint.
    Route all = standing;
    for (const std::size_t index : added) {
        route.waypoints[index].id = routes::unused_waypoint_id(all);
        all.waypoints.push_back(route.waypoints[index]);
    }
    return route.waypoints;
}

Route merged_route(Import& import, const Item& item, const std::optional<Route>& standing,
                   const Route& said) {
    Reconciler& reconciler = import.reconciler;
    Route route = standing.value_or(said);
    const bool is_parallel = standing && standing->waypoints.size() == said.waypoints.size();
    if (!standing || is_parallel) {
        import.memory.note(item.id, "waypoints", course_words(said));
    } else if (import.memory.value(item.id, "length") == fmt::to_string(route.waypoints.size())) {
        import.memory.note(item.id, "waypoints", course_words(said));
        reconciler.add_change(fmt::format("{}: the file changed it from {} to {}, and those that "
                                          "it did not move stay as they are",
                                          item.label, mark(route.waypoints.size()),
                                          count(said.waypoints.size(), "waypoint")));
        route.waypoints = aligned(import.memory, item, route, said);
    } else if (reconciler.takes(item, "waypoints", course_words(route), course_words(said))) {
        route.waypoints = said.waypoints;
    }
    import.memory.note(item.id, "length", fmt::to_string(said.waypoints.size()));
    for (std::size_t index = 0; index < said.waypoints.size(); ++index) {
        const Waypoint& from = said.waypoints[index];
        const auto takes = [&](std::string_view field, const auto& words) {
            return reconciler.takes(item, fmt::format("{} {}", field, index + 1),
                                    is_parallel ? std::optional{words(route.waypoints[index])}
                                                : std::nullopt,
                                    words(from)) &&
                   is_parallel;
        };
        if (takes("waypoint", [](const Waypoint& each) { return position_words(each.position); })) {
            route.waypoints[index].position = from.position;
        }
        if (takes("dwell at waypoint", [](const Waypoint& each) { return words_of(each.dwell); })) {
            route.waypoints[index].dwell = from.dwell;
        }
    }
    const auto mode_of = [](const Route& each) { return std::string{word_of(each.mode)}; };
    if (reconciler.takes(item, "mode", standing ? std::optional{mode_of(*standing)} : std::nullopt,
                         mode_of(said))) {
        route.mode = said.mode;
    }
    return route;
}

class PathReader {
public:
    explicit PathReader(Import& import) : import_{import}, workshop_{import.workshop} {}

    void read(const Node& paths) && {
        const auto all = paths.members();
        for (const auto& [name, path] : all) {
            longest_ = std::max(longest_, path["waypoints"].items().size());
        }
        most_routes_ = workshop_.scene().routes.size() + all.size();
        for (const auto& [name, path] : all) {
            read_path(name, path);
        }
    }

private:
    /// An admin may have given it another name.
    [[nodiscard]] std::optional<RouteId> renamed(const std::string& item) const {
        for (const auto& [id, route] : workshop_.stage().scene().routes) {
            if (!taken_.contains(id) &&
                import_.memory.value(item, "number") == std::to_string(number(id)) &&
                import_.memory.value(item, "waypoints") == course_words(route)) {
                return id;
            }
        }
        return std::nullopt;
    }

    RouteId free_id(const Node& path) {
        while (workshop_.scene().routes.contains(RouteId{next_id_})) {
            ++next_id_;
        }
        if (next_id_ > workshop_.stage().limits().settings.max_routes) {
            path.refuse(
                sentences("No route is free for it", how_to_raise("max_routes", most_routes_)));
        }
        return RouteId{next_id_};
    }

    Route said_by(const Node& path, RouteId id, const std::string& name) {
        const std::vector<Node> waypoints = path["waypoints"].items();
        const std::string mode = lower_case(path["loopMode"].text());
        if (const std::size_t most = workshop_.stage().limits().settings.max_waypoints;
            waypoints.size() > most) {
            path.refuse(sentences(fmt::format("It has {}, and a route can have {}",
                                              count(waypoints.size(), "waypoint"), mark(most)),
                                  how_to_raise("max_waypoints", longest_)));
        }
        workshop_.put<kinds::Routes>(id, {.name = name});
        for (const Node& waypoint : waypoints) {
            const double pause = std::max(waypoint["pause"].number(0), 0.0);
            workshop_.run(waypoint, fmt::format("route {} add {} dwell {}", number(id),
                                                at_words(waypoint), std::round(pause * 1000)));
        }
        if (!mode.empty() && mode != "loop" && mode != "ping_pong") {
            workshop_.note_loss(path["loopMode"],
                                fmt::format("{} is unknown, so it loops", quote(mode)));
        }
        Route route = workshop_.scene().route(id);
        route.mode = mode == "ping_pong" ? routes::Mode::pingpong : routes::Mode::loop;
        return route;
    }

    void read_path(const std::string& name, const Node& path) {
        workshop_.note_world(path["worldUUID"]);
        if (path["waypoints"].items().size() < routes::least_waypoints) {
            workshop_.note_loss(path, "It has fewer than two waypoints, so it was left out");
            return;
        }
        const std::string word =
            suffixes_.first_fitting(key_from(name, "path"), [&](const std::string& each) {
                return names_.insert(each).second;
            });
        const Item item{"path " + name, "Route " + mark(word)};
        auto known = workshop_.scene().route_named(word);
        if (!known && import_.memory.knows(item.id)) {
            known = renamed(item.id);
        }
        const RouteId id = known ? *known : free_id(path);
        // One without waypoints has only been named.
        const auto standing = known ? std::optional{workshop_.scene().route(id)} : std::nullopt;
        const bool is_empty = standing && standing->waypoints.empty();
        import_.reconciler.note_presence(item, standing && !is_empty);
        import_.memory.note(item.id, "number", std::to_string(number(id)));
        Route route = merged_route(import_, item, is_empty ? std::nullopt : standing,
                                   said_by(path, id, word));
        route.stuck = standing ? standing->stuck : route.stuck;
        workshop_.put<kinds::Routes>(id, std::move(route));
        import_.paths.emplace(name, id);
        taken_.insert(id);
    }

    Import& import_;
    Workshop& workshop_;
    Suffixes suffixes_;
    std::set<std::string> names_;
    std::set<RouteId> taken_;
    std::uint32_t next_id_ = 1;
    // Enough for the whole file, so that a limit need be raised only once.
    std::size_t longest_ = 0;
    std::size_t most_routes_ = 0;
};

} // namespace

void import_paths(Import& import, const Node& paths) {
    PathReader{import}.read(paths);
}

} // namespace troupe::scene_io::hycitizens
