#pragma once

#include "plugin/boundary.hpp"

namespace troupe::plugin {

/// The host's functions, any of which may be missing.
class Host final : public commands::World {
public:
    explicit Host(const troupe_host& table) : table_{table} {}

    void deliver(const routes::Order& order, const routes::Outbox& texts) const;
    void reply(routes::PlayerId to, commands::Reply::Kind kind, const std::string& text) const;

    [[nodiscard]] double free_fraction(routes::Vector from, routes::Vector to) const override;
    [[nodiscard]] std::optional<std::size_t> body_limit() const override;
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

    /// Only its functions and its context outlive `create`.
    troupe_host table_;
};

routes::Emotes emotes_of(const troupe_host& table);

} // namespace troupe::plugin
