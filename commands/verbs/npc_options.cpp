#include "commands/verbs/npc_options.hpp"

#include "commands/verbs/checks.hpp"
#include "commands/verbs/references.hpp"
#include "commands/verbs/speed_option.hpp"

namespace troupe::commands {
namespace {

using Draft = NpcDraft;

using routes::Npc;

Option<Draft> id() {
    return {{"id",
             {.kind = Kind::whole, .label = "<n>", .least = 1, .most = highest_npc_number},
             "Its number, in place of the lowest free one"},
            [](Draft& draft, const Value& value, const Call& call) -> Verdict {
                const auto number = static_cast<routes::NpcNumber>(std::get<std::int64_t>(value));
                if (call.scene.cast.contains(number)) {
                    return Objection{fmt::format("There already is an NPC {}", mark(number)),
                                     fmt::format("The lowest free id is {}",
                                                 mark(call.scene.cast.lowest_free_number()))};
                }
                draft.number = number;
                return {};
            }};
}

Option<Draft> key() {
    return {{"key", {Kind::name, "<word>"}, "A word that works in place of its number"},
            [](Draft& draft, const Value& value, const Call& call) -> Verdict {
                const auto& word = std::get<std::string>(value);
                const auto owner = call.scene.cast.with_key(word);
                if (owner && owner != draft.number) {
                    return Objection{
                        fmt::format("The key {} belongs to NPC {}", quote(word), mark(*owner)),
                        "Choose another word"};
                }
                draft.record.key = word;
                return {};
            },
            [](const Npc& npc) { return unless_empty(npc.key); }};
}

Option<Draft> name() {
    return {{"name", {Kind::text, "<text>", {"none"}}, "The name under which it speaks"},
            [](Draft& draft, const Value& value, const Call&) -> Verdict {
                draft.record.name = text_or_empty(value);
                return {};
            },
            [](const Npc& npc) { return unless_empty(npc.name); }};
}

/// Sets a text or `none` that names something of the host's.
Verdict set_checked(std::string& member, const Value& value, const auto& check) {
    std::string text = text_or_empty(value);
    Verdict objection = text.empty() ? Verdict{} : check(text);
    if (!objection) {
        member = std::move(text);
    }
    return objection;
}

Option<Draft> model() {
    return {{"model", {Kind::text, "<name>", {"none"}}, "One of the game's models"},
            [](Draft& draft, const Value& value, const Call& call) {
                return set_checked(draft.record.model, value, [&](const std::string& text) {
                    return check_model(call, text, draft.notes);
                });
            },
            [](const Npc& npc) { return unless_empty(npc.model); }};
}

Option<Draft> pose() {
    return {
        {"pose", {Kind::name, "<emote>", {"none"}}, "An emote to hold while it stands at its mark"},
        [](Draft& draft, const Value& value, const Call& call) {
            Verdict objection = set_checked(draft.record.pose, value, [&](const std::string& text) {
                return check_emote(call, text, draft.notes);
            });
            draft.intent.posed = draft.intent.posed || !objection;
            return objection;
        },
        [](const Npc& npc) { return unless_empty(npc.pose); }};
}

Option<Draft> speed() {
    return {{"speed", speed_syntax(), "How fast it goes. It walks unless told otherwise"},
            [](Draft& draft, const Value& value, const Call&) -> Verdict {
                draft.record.speed = speed_from(value);
                return {};
            },
            [](const Npc& npc) {
                return npc.speed != routes::Speed{} ? Written{value_of(npc.speed)} : std::nullopt;
            }};
}

Option<Draft> at() {
    return {{"at", {Kind::position, "<x> <y> <z>"}, "Put it there, and make that its mark"},
            [](Draft& draft, const Value& value, const Call&) -> Verdict {
                draft.record.mark.position = std::get<Vector>(value);
                draft.intent.placed = true;
                return {};
            },
            [](const Npc& npc) -> Written { return npc.mark.position; }};
}

Option<Draft> here() {
    return {{"here", {}, "Put it where you are, facing as you do, and make that its mark"},
            [](Draft& draft, const Value&, const Call& call) -> Verdict {
                if (Verdict objection = check_caller_placement(call)) {
                    objection->fault += fmt::format(", so {} cannot be used", quote("here"));
                    return objection;
                }
                draft.record.mark = *call.caller.placement;
                draft.intent.placed = true;
                note_camera(call, draft.notes);
                return {};
            }};
}

Option<Draft> yaw() {
    return {{"yaw", {Kind::number, "<deg>"}, "The way that it faces at its mark"},
            [](Draft& draft, const Value& value, const Call&) -> Verdict {
                draft.record.mark.yaw = std::get<double>(value);
                draft.intent.turned = true;
                return {};
            },
            [](const Npc& npc) -> Written { return npc.mark.yaw; }};
}

} // namespace

const Options<NpcDraft>& npc_options() {
    static const Options<NpcDraft> options =
        joined({key(), name(), model(), speed(), at(), here(), yaw(), pose()},
               joined(activity_options(), person_options()));
    return options;
}

const Options<NpcDraft>& spawn_options() {
    static const Options<NpcDraft> options = joined({id()}, npc_options());
    return options;
}

} // namespace troupe::commands
