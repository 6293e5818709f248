#include "navigation/map/signals.hpp"

#include "base/text.hpp"

namespace troupe::navigation {
namespace {

constexpr unsigned player_use_flag = 64;
constexpr unsigned one_team_flags = 1 | 2;

class SignalReader {
public:
    SignalReader(const Entity& entity, const GameRules& rules) : entity_{entity}, rules_{rules} {}

    Signals read(const Mover* mover) && {
        const std::string_view kind = entity_.kind();
        if (kind == "func_breakable" || kind == "func_glass") {
            read_breakable();
        } else if (is_asleep()) {
            signals_.heeds_name = false;
        } else if (mover != nullptr) {
            read_mover(*mover);
        } else if (kind == "trigger_multiple" || kind == "trigger_once") {
            rules_.is_jedi() ? read_jedi_trigger() : read_arena_trigger();
        } else if (kind == "func_usable" || kind == "func_wall" || kind == "func_static") {
            read_wall();
        } else {
            read_relay();
        }
        return std::move(signals_);
    }

private:
    [[nodiscard]] bool is_asleep() const {
        const std::string_view kind = entity_.kind();
        return rules_.is_inactive(entity_) && (entity_.model != 0 || kind == "target_relay");
    }

    [[nodiscard]] bool has_health() const { return entity_.number_or("health", 0) != 0; }
    [[nodiscard]] double seconds(std::string_view key) const {
        return std::max(entity_.number(key).value_or(0), 0.0);
    }

    void add_target(double delay = 0, std::string_view key = "target") {
        if (!entity_.text(key).empty()) {
            signals_.targets.push_back({lower_case(entity_.text(key)), delay});
        }
    }

    Switch& add_switch(Handling handling, double pause) {
        Switch& added = signals_.switches.emplace_back();
        added.model = entity_.model;
        added.box = entity_.bounds;
        added.handling = handling;
        added.is_solid = entity_.kind().starts_with("func_");
        added.pause = pause;
        return added;
    }

    void limit_to_one_team() {
        signals_.passes_on = rules_.has_teams() ? Certainty::maybe : Certainty::never;
    }

    void read_mover(const Mover& mover) {
        // Touches and shots count only while it rests.
        const double round = 2 * mover.travel() + (mover.toggles ? 0 : mover.wait);
        if (has_health() && entity_.kind() != "func_plat") {
            add_switch(Handling::shot, round).box = mover.box;
        } else if (entity_.kind() == "func_button") {
            add_switch(Handling::touch, round);
        }
        if (rules_.has_jedi_flag(entity_, player_use_flag)) {
            add_switch(Handling::use, entity_.kind() == "func_button" ? round : 0).box = mover.box;
        }
        if (rules_.is_jedi()) {
            add_target(seconds("delay"));
            add_target(seconds("delay") + mover.travel(), "opentarget");
        } else {
            add_target(mover.travel());
        }
        signals_.passes_on = mover.is_locked ? Certainty::maybe : Certainty::always;
    }

    void read_arena_trigger() {
        const double wait = entity_.number("wait").value_or(0.5);
        add_switch(Handling::touch, wait > 0 ? wait : HUGE_VAL);
        add_target();
        if (entity_.has_flag(one_team_flags)) {
            limit_to_one_team();
        }
    }

    void read_jedi_trigger() {
        constexpr unsigned facing = 2;
        constexpr unsigned use_key = 4;
        constexpr unsigned fire_key = 8;
        add_target(std::floor(seconds("delay")));
        if (entity_.number_or("team", 0) != 0) {
            limit_to_one_team();
        }
        // A body has no name that a script knows, and only one hand. It passes for a player.
        if (!entity_.text("npc_targetname").empty() ||
            (entity_.has_flag(use_key) && entity_.has_flag(fire_key))) {
            return;
        }
        const double wait = entity_.kind() == "trigger_once" ? -1 : entity_.number_or("wait", 0);
        const Handling handling = entity_.has_flag(use_key)    ? Handling::use
                                  : entity_.has_flag(fire_key) ? Handling::shot
                                                               : Handling::touch;
        Switch& trigger = add_switch(handling, wait >= 0 ? wait : HUGE_VAL);
        trigger.hold = handling == Handling::use ? seconds("usetime") / 1000 : 0;
        if (entity_.has_flag(facing)) {
            trigger.facing = entity_.direction();
        }
    }

    void read_wall() {
        constexpr unsigned starts_off = 1;
        constexpr unsigned always_on = 8;
        if (!rules_.is_jedi()) {
            return;
        }
        const bool is_usable = entity_.kind() == "func_usable";
        if (entity_.kind() != "func_wall") {
            add_target();
        }
        if (entity_.kind() != "func_static" && entity_.has_flag(starts_off)) {
            signals_.passes_on = Certainty::maybe;
            return;
        }
        const double pause =
            is_usable && entity_.has_flag(always_on) ? entity_.number_or("wait", HUGE_VAL) : 0;
        if (entity_.has_flag(player_use_flag)) {
            add_switch(Handling::use, pause);
        }
        if (is_usable && has_health()) {
            add_switch(Handling::shot, pause);
        }
    }

    void read_breakable() {
        constexpr unsigned invincible = 1;
        constexpr unsigned special_weapons = 16 | 32;
        constexpr unsigned use_does_not_break = 64;
        constexpr unsigned player_use = 128;
        const bool is_glass = entity_.kind() == "func_glass";
        add_target();
        signals_.heeds_name = is_glass || !entity_.has_flag(use_does_not_break);
        if (is_glass ? !entity_.has_flag(invincible)
                     : (has_health() || !entity_.has_flag(invincible)) &&
                           !entity_.has_flag(special_weapons)) {
            add_switch(Handling::shot, HUGE_VAL);
        }
        if (!is_glass && signals_.heeds_name && entity_.has_flag(player_use)) {
            add_switch(Handling::use, HUGE_VAL);
        }
    }

    void read_relay() {
        constexpr unsigned starts_on = 1;
        constexpr unsigned picks_one = 4;
        const std::string_view kind = entity_.kind();
        if (kind == "target_relay") {
            add_target();
            if (entity_.has_flag(one_team_flags)) {
                limit_to_one_team();
            } else if (entity_.has_flag(picks_one)) {
                signals_.passes_on = Certainty::maybe;
            }
        } else if (kind == "target_delay") {
            add_target(
                std::max(entity_.number_or(entity_.number("delay") ? "delay" : "wait", 1), 0.0));
        } else if (kind == "target_random" || kind == "target_counter") {
            add_target();
            const bool is_sure = kind == "target_counter" && entity_.number("count") == 1;
            signals_.passes_on = is_sure ? Certainty::always : Certainty::maybe;
        } else if (kind == "func_timer") {
            add_target();
            signals_.heeds_name = !entity_.has_flag(starts_on);
            signals_.period = signals_.heeds_name ? 0 : std::max(entity_.number_or("wait", 1), 0.1);
        } else if (kind == "trigger_always") {
            add_target();
            signals_.heeds_name = false;
            signals_.fires_at_start = true;
        }
    }

    const Entity& entity_;
    const GameRules& rules_;
    Signals signals_;
};

} // namespace

Signals signals_of(const Entity& entity, const Mover* mover, const GameRules& rules) {
    Signals signals = SignalReader{entity, rules}.read(mover);
    if (entity.model == 0) {
        signals.switches.clear();
    }
    std::erase_if(signals.switches, [&](const Switch& each) {
        return rules.has_objectives() && (each.handling != Handling::touch || !each.is_solid);
    });
    return signals;
}

} // namespace troupe::navigation
