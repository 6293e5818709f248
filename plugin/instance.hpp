#pragma once

#include "plugin/courier.hpp"
#include "plugin/host_commands.hpp"
#include "scene_io/archive.hpp"
#include "stage/action/menus.hpp"

#include <optional>
#include <string>

namespace troupe::plugin {

/// One Troupe, wired up. Its functions are those of `troupe_plugin`, except that they deliver
/// nothing, may throw, and must not be called from inside each other: `Gate` sees to all three.
class Instance {
public:
    Instance(const troupe_host& host, const Log& log);

    std::optional<std::string> configure(std::string_view name, std::string_view value);
    void begin_map(std::string_view map, std::int64_t time);
    void end_map();
    void restart_map(std::int64_t time);

    void frame(std::int64_t time, const troupe_world& world);
    void observe(const troupe_world& world);

    /// See `plugin::command_in`.
    [[nodiscard]] std::optional<std::string_view> command_of(std::string_view line) const;
    /// `command` is what follows `/npc` in a line of `line_size` bytes.
    void run_command(const commands::Caller& caller, std::string_view command,
                     std::size_t line_size);
    /// Whether the caller's public chat is an NPC's. It then goes to `speak_for`, and otherwise to
    /// `overhear`.
    [[nodiscard]] bool speaks_as_npc(const commands::Caller& caller) const;
    void speak_for(const commands::Caller& caller, std::string_view line);
    void overhear(const commands::Caller& caller, std::string_view line);
    void use(const commands::Caller& caller, routes::BodyId body);
    void hurt(const commands::Caller& caller, routes::BodyId body);
    void possession_ended(routes::PlayerId player);
    bool load_scene(const commands::Caller& caller, const std::string& path);
    std::optional<std::string> inspect(std::string_view topic);

    /// False if there was nothing left to take to the host.
    bool deliver_next() { return courier_.deliver_next(); }

private:
    commands::Commands all_commands();
    /// Of unsaved work from an earlier visit, once any admin is on.
    void tell_first_admin();
    void read_packs();
    /// Keeps those whose time is up or whose admins have gone, or with `all` every one.
    void end_recordings(bool all);
    void see_players(const troupe_world& world);
    void see_caller(const commands::Caller& caller);
    [[nodiscard]] std::optional<Reply> refusal_without_map() const;
    commands::CommandTable::Ran run_if_allowed(const commands::Caller& caller,
                                               std::string_view command, std::size_t line_size);

    Host host_;
    const Log& log_;
    HostCommands host_commands_;
    routes::Audience audience_;
    routes::Outbox outbox_;
    // What is kept for each player until the map ends.
    stage::History history_;
    stage::Markers markers_;
    stage::OpenMenus menus_;
    stage::Notices notices_;
    commands::Pager pager_;

    stage::Stage stage_;
    scene_io::Archive archive_;
    commands::CommandTable table_;
    Courier courier_{host_, log_, stage_, markers_, menus_, notices_};
    /// The host's clock at the last frame. Nothing while no map is running.
    std::optional<std::int64_t> host_time_;
    bool packs_changed_ = false; ///< They are read in the next frame.
};

} // namespace troupe::plugin
