#pragma once

#include "plugin/boundary.hpp"
#include "routes/messages.hpp"
#include "stage/action/menus.hpp"
#include "stage/markers.hpp"

namespace troupe::plugin {

/// The host's functions, any of which may be missing.
class Host final : public routes::World {
public:
    explicit Host(const troupe_host& table);

    void deliver(const routes::Message& sent, const routes::Outbox& texts) const;
    void reply(routes::PlayerId to, Reply::Kind kind, const std::string& text) const;

    void show_markers(stage::Markers::View view, std::span<const routes::Waypoint> waypoints) const;

    /// Null closes it.
    void show_menu(routes::PlayerId to, const stage::Menu* menu, const routes::Cast& cast) const;

    [[nodiscard]] double free_fraction(Vector from, Vector to) const override;
    [[nodiscard]] routes::Measure drop_at(Vector position) const override;
    [[nodiscard]] routes::Measure path_between(Vector from, Vector to) const override;
    [[nodiscard]] std::string obstacle_between(Vector from, Vector to) const override;
    [[nodiscard]] bool can_see(Vector from, Vector to) const override;
    [[nodiscard]] routes::Aimed aim_of(const routes::Player& player) const override;
    [[nodiscard]] double units_per_second(Speed speed) const override;
    [[nodiscard]] const routes::Emotes& emotes() const override { return emotes_; }
    [[nodiscard]] bool shows_markers() const override { return table_.show_markers != nullptr; }
    [[nodiscard]] std::optional<std::size_t> body_limit() const override;
    [[nodiscard]] std::string why_no_bodies() const override;
    [[nodiscard]] std::string why_no_sound(const std::string& name) const override;
    [[nodiscard]] std::string why_no_firing(const std::string& target) const override;
    [[nodiscard]] std::string why_no_possession(const routes::Player& player) const override;
    [[nodiscard]] std::string why_no_hurt() const override;
    [[nodiscard]] bool lacks_model(const std::string& model) const override;

private:
    void call(auto* function, auto... arguments) const {
        if (function != nullptr) {
            function(table_.context, arguments...);
        }
    }

    std::uint32_t ask(auto* query, auto... arguments) const {
        return query != nullptr ? query(table_.context, arguments...)
                                : std::uint32_t{TROUPE_UNSUPPORTED};
    }

    /// "" if the query says yes. Otherwise the cause that it gives, or else `unexplained`.
    std::string refusal(std::string_view unexplained, auto* query, auto... arguments) const;
    /// What a query that may refuse has said against `name`, or "".
    std::string objection(decltype(troupe_host::can_fire) query, const std::string& name) const;

    routes::Measure measure(auto* query, auto... arguments) const {
        using Answer = routes::Measure::Answer;
        double length = 0;
        const std::uint32_t answer = ask(query, arguments..., &length);
        if (answer == TROUPE_YES && std::isfinite(length)) {
            return {Answer::yes, length};
        }
        return {answer == TROUPE_NO ? Answer::no : Answer::unknown};
    }

    /// What its texts and arrays point to is gone after `create`.
    troupe_host table_;
    routes::Emotes emotes_;
};

} // namespace troupe::plugin
