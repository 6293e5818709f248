#pragma once

#include "plugin/courier.hpp"
#include "plugin/host_commands.hpp"
#include "scene_io/archive.hpp"

namespace troupe::plugin {

/// One Troupe, wired up. Its functions are those of `troupe_plugin`, except that they deliver
/// nothing, may throw, and must not be called from inside each other: `Gate` sees to all three.
class Instance {
public:
    explicit Instance(const troupe_host& host);

    [[nodiscard]] const Log& log() const { return log_; }
    [[nodiscard]] Courier& courier() { return courier_; }
    [[nodiscard]] commands::Stage& stage() { return stage_; }
    [[nodiscard]] const scene_io::SceneFolder& folder() const { return archive_.folder(); }
    [[nodiscard]] const commands::CommandTable& table() const { return table_; }

    std::optional<std::string> configure(std::string_view name, std::string_view value);
    void begin_map(std::string_view map, std::int64_t time);
    void end_map();
    void restart_map(std::int64_t time);

    void frame(std::int64_t time, const troupe_world& world);
    void observe(const troupe_world& world);

    /// `command` is what follows `/npc` in a line of `line_size` bytes.
    void run_command(const commands::Caller& caller, std::string_view command,
                     std::size_t line_size);
    void use(const commands::Caller& caller, routes::BodyId body);
    bool load_scene(const commands::Caller& caller, const std::string& path);

private:
    /// To the log, and to the admins who are on.
    void announce(const commands::Reply& lines);
    void read_packs();
    void see_players(const troupe_world& world);
    void see_caller(const commands::Caller& caller);
    [[nodiscard]] std::optional<commands::Reply> refusal(std::size_t line_size) const;

    Host host_;
    Log log_;
    HostCommands host_commands_;
    commands::Stage stage_;
    scene_io::Archive archive_;
    commands::CommandTable table_;
    Courier courier_;
    /// The host's clock at the last frame. Nothing while no map is running.
    std::optional<std::int64_t> host_time_;
    bool packs_changed_ = false; ///< They are read in the next frame.
};

} // namespace troupe::plugin
