#pragma once

#include "routes/running_errands.hpp"
#include "routines/choice.hpp"
#include "routines/npc_queue.hpp"
#include "routines/seating.hpp"

namespace troupe::routines {

/// Keeps each NPC that has a routine at what the routine chooses. An NPC is looked at only when
/// the clock passes one of its turning points, or something that it reads has changed.
class Scheduler {
public:
    Scheduler(const Town& town, Story& story, routes::LiveCast& cast)
        : town_{town}, story_{story}, cast_{cast} {}

    /// With a player, that is the one whom `player:` means.
    [[nodiscard]] Facts facts(std::optional<routes::PlayerId> player = {}) const;
    /// What the NPC's routine chooses now. Nothing if it has none.
    [[nodiscard]] std::optional<Choice> choice_of(routes::NpcNumber npc) const;

    // It must be told of each change, after the director, and then be asked to `decide`.

    /// The NPC's record, routine or mode has changed, or it is gone.
    void note_npc(routes::NpcNumber npc);
    /// The NPC starts anew, and is to be at once where it belongs.
    void note_entrance(routes::NpcNumber npc);
    /// An NPC has got or lost this key.
    void note_key(std::string_view key);
    void note_variable(const std::string& name);
    void note_quest(const std::string& quest);
    void note_place(const std::string& place);
    /// The clock was set, or runs differently.
    void note_clock(routes::errands::Transition transition);

    /// Chooses once for those who need it, as far as a frame's budget goes.
    void decide();
    /// Notes who has arrived or left.
    void read_news();
    /// Lets the clock run, at the end of a frame.
    void run_clock(Time elapsed);

    /// The next of those who are left to their habits and have no plan, in the order of their need.
    std::optional<routes::NpcNumber> take_unplanned();
    [[nodiscard]] bool anyone_unplanned() const { return unplanned_.length() > 0; }
    /// Whether it was taken, and has neither got a plan nor started anew since.
    [[nodiscard]] bool awaits_plan(routes::NpcNumber npc) const;
    void give_plan(routes::NpcNumber npc, Plan plan);
    /// Its plan, or every plan, expires now.
    void drop_plan(routes::NpcNumber npc);
    void drop_plans();

private:
    /// NPCs that depend on each other come to rest within a cut, unless they never would.
    static constexpr int rounds_of_a_cut = 16;

    // How an NPC gets to what is chosen for it next.
    struct Walks {};
    /// At once: the plan has come that it lacked at a cut.
    struct IsCutLate {};
    /// At once: the clock was set.
    struct IsCut {};
    /// At once: it starts anew.
    struct Enters {
        bool in_a_cut = false;
    };

    enum class Need : std::uint8_t {
        none,
        plan,         ///< It may be in the making.
        plan_and_cut, ///< It had none at a cut, so it goes to where the next leads at once.
    };

    struct Resident {
        std::vector<GameTime> turning_points; ///< Empty until they are needed.
        std::vector<std::string> reads;       ///< Its entries in `readers_`.
        std::optional<GameTime> alarm;
        std::string last_rule;
        std::string claim;     ///< For which it last took a spot, or found none.
        routes::Errand errand; ///< As last given.
        std::variant<Walks, IsCutLate, IsCut, Enters> next_move;
        int cuts_left = 0; ///< How often the same jump of the clock may still move it.
        std::optional<Plan> plan;
        Need need = Need::none;

        template <class Move>
        [[nodiscard]] bool will() const {
            return std::holds_alternative<Move>(next_move);
        }
        void join_cut();
        [[nodiscard]] bool is_in_cut() const;
        /// Whether it is to be at once where it is sent.
        [[nodiscard]] bool goes_at_once() const {
            return will<IsCut>() ? need != Need::plan_and_cut : !will<Walks>();
        }
    };

    [[nodiscard]] Choice choice_of(routes::NpcNumber npc, const Resident& resident) const;

    /// By number, which is the order in which they take spots and get plans.
    [[nodiscard]] std::vector<std::pair<routes::NpcNumber, Resident*>> in_order();

    /// Those in them look for a spot again, and those who had nowhere to go for a plan.
    void react_to_changed_places();
    void enrol(routes::NpcNumber npc, Resident& resident);
    void strike_off(routes::NpcNumber npc, Resident& resident);
    void forget(routes::NpcNumber npc);
    /// What it went by in a cut has changed, since the cut has now reached someone else.
    void cut_again(routes::NpcNumber npc);
    void set_alarm(routes::NpcNumber npc, Resident& resident, std::optional<GameTime> time);
    void update_whereabouts(routes::NpcNumber npc, Whereabouts now);

    using Choices = std::vector<std::pair<routes::NpcNumber, Choice>>;
    Choices choose_for_waiting(std::size_t& budget);
    Choice choose_for(routes::NpcNumber npc, Resident& resident);
    void ask_for_plan(routes::NpcNumber npc, Resident& resident, const Choice& choice);
    /// Adds to `unsure` those of a cut whose spot may be held by someone whom it has yet to reach.
    void assign_spots(const Choices& choices, std::vector<routes::NpcNumber>& unsure);
    /// Wakes those who stand where a spot has come free.
    void offer_free_spots();
    void send(const std::map<routes::NpcNumber, Choice>& chosen);

    const Town& town_;
    Story& story_;
    routes::LiveCast& cast_;

    std::unordered_map<routes::NpcNumber, Resident> residents_;
    std::unordered_map<routes::NpcNumber, Whereabouts> whereabouts_;
    Seating seating_;
    /// By the name of a variable.
    std::unordered_map<std::string, std::set<routes::NpcNumber>> readers_;
    std::set<std::pair<GameTime, routes::NpcNumber>> alarms_;
    NpcQueue waiting_;
    NpcQueue unplanned_;
    bool cutting_ = false;   ///< The next `decide` is the first of a cut.
    bool entrances_ = false; ///< Some start anew in it.
    std::set<std::string> changed_places_;
    double unspent_time_ = 0; ///< The fraction of a millisecond that the clock has yet to run.
};

} // namespace troupe::routines
