#pragma once

#include "routes/activity_states.hpp"
#include "routes/order.hpp"

#include <forward_list>
#include <utility>
#include <vector>

namespace troupe::routes {

/// Its routine has given it that errand.
struct RunningErrand : Errand {
    static constexpr bool holds_still = false;

    bool arrived = false;
    bool worn = false; ///< The body has the errand's model.
};

/// It stands still for a player who has come near.
struct Greeting {
    static constexpr bool holds_still = true;

    PlayerId player{};
    Time since{};
    std::optional<double> yaw; ///< As it was last turned.
};

/// It stands still for those who talk to it.
struct Talk {
    static constexpr bool holds_still = true;

    struct Partner {
        PlayerId player{};
        Time last_word{};
        double reach = 0; ///< Further than this from the NPC, the player has walked off.
    };

    std::vector<Partner> partners; ///< It faces the last, who spoke last.
    std::optional<double> yaw;     ///< As it was last turned.
};

/// An admin has halted it.
struct Pause {
    static constexpr bool holds_still = true;

    bool keeps_post = true; ///< Not if it was halted on its way back there.
};

/// An admin moves its body. It has a `stop` order beneath.
struct Possession {
    static constexpr bool holds_still = true;
    PlayerId player{};
};

/// What can direct an NPC in place of its own duty, from the lowest to the highest. One that
/// does not hold it still picks an activity of its own.
using Directive = std::variant<RunningErrand, Greeting, Talk, Order, Pause, Possession>;

/// Whose activity is meant. Edits, cues and routines reach what lies beneath an order, and a frame
/// runs what is on top. Without an order the two are the same.
enum class Level : std::uint8_t { beneath_orders, top };

/// Who directs one NPC. Its own duty is at the bottom, with at most one `Directive` of each kind
/// above. The top layer has the body, and each of the others keeps its progress until it is on top.
class Stack {
public:
    /// Null unless such a directive is on the stack. It stays in place until it is removed.
    template <class Kind>
    [[nodiscard]] const Kind* find() const {
        const auto layer = std::ranges::find_if(above_, is<Kind>);
        return layer != above_.end() ? &std::get<Kind>(layer->directive) : nullptr;
    }
    template <class Kind>
    [[nodiscard]] Kind* find() {
        return const_cast<Kind*>(std::as_const(*this).find<Kind>());
    }

    // `running` is the NPC's motion in `Progress`, which is that of the top layer.

    /// Replaces one of its kind.
    void add(Directive directive, Motion& running, Time now);
    template <class Kind>
    void remove(Motion& running, Time now) {
        cover(running, now);
        above_.remove_if(is<Kind>);
        uncover(running, now);
    }

    /// Removes all that only hold it still.
    void remove_holds(Motion& running, Time now);

    /// Whether a higher layer has the body: a greeting, a talk, a pause, or an order above it.
    [[nodiscard]] bool is_held(Level level) const {
        return !above_.empty() && !works(above_.front(), level);
    }

    // Those of the highest layer on that level that does more than hold it still.
    [[nodiscard]] const Activity& activity(Level level = Level::beneath_orders) const {
        return working(*this, level).activity;
    }
    [[nodiscard]] Activity& activity(Level level = Level::beneath_orders) {
        return working(*this, level).activity;
    }
    [[nodiscard]] Motion& motion(Motion& running, Level level) {
        return is_held(level) ? working(*this, level).motion : running;
    }
    /// That layer's clock, which stands at zero while it is held.
    [[nodiscard]] Time time(Time now, Level level) const { return is_held(level) ? Time{} : now; }

private:
    struct Work {
        Activity activity;
        Motion motion; ///< While it is not on top.
    };
    struct Layer : Work {
        Directive directive;
    };

    template <class Kind>
    static bool is(const Layer& layer) {
        return std::holds_alternative<Kind>(layer.directive);
    }
    static bool holds_still(const Layer& layer) {
        return std::visit([](const auto& kind) { return kind.holds_still; }, layer.directive);
    }
    static bool works(const Layer& layer, Level level) {
        return !holds_still(layer) && (level == Level::top || !is<Order>(layer));
    }

    template <class Self>
    static std::conditional_t<std::is_const_v<Self>, const Work&, Work&> working(Self& self,
                                                                                 Level level) {
        const auto layer = std::ranges::find_if(
            self.above_, [&](const Layer& each) { return works(each, level); });
        return layer != self.above_.end() ? *layer : self.own_;
    }

    Work& top() { return above_.empty() ? own_ : above_.front(); }
    void cover(Motion& running, Time now);
    void uncover(Motion& running, Time now);

    std::forward_list<Layer> above_; ///< The highest first.
    Work own_;
};

} // namespace troupe::routes
